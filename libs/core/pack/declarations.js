import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, relative } from 'node:path';
import ts from 'typescript';

const RESOLUTION = { module: ts.ModuleKind.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler };

/**
 * Copies the declarations that `entries` reach into `to`, those of bundled libraries among them, and points every
 * import at its copy. Gives the function that says where in `to` a file went.
 */
export function copyDeclarations(entries, { from, to, isPeer }) {
  const placeOf = (file) => {
    const [own, vendored] = relative(from, file)
      .replaceAll('\\', '/')
      .split(/^.*node_modules\//);
    return vendored ? `types/vendor/${vendored}` : `types/${own}`;
  };

  const files = new Set(entries);
  for (const file of files) {
    let text = readFileSync(file, 'utf8');
    const imports = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
    for (const specifier of new Set(imports.filter((name) => !isPeer(name)))) {
      const target = ts.resolveModuleName(specifier, file, RESOLUTION, ts.sys).resolvedModule
        .resolvedFileName;
      files.add(target);
      const path = `./${posix.relative(posix.dirname(placeOf(file)), placeOf(target)).replace(/\.d\.ts$/, '.js')}`;
      for (const lead of ['from "', "from '", 'import("', "import('"])
        text = text.replaceAll(lead + specifier + lead.at(-1), lead + path + lead.at(-1));
    }
    const copy = join(to, placeOf(file));
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, text);
  }
  return placeOf;
}
