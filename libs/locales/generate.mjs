// Writes each pack's YAML as a module of plain data, so that loading a language needs no parser and no file system.
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';

const root = import.meta.dirname;
const output = join(root, 'src', 'generated');
const locales = readdirSync(root, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'src')
  .map(({ name }) => name);

function packOf(locale) {
  const pack = { locale };
  for (const file of readdirSync(join(root, locale)).sort()) {
    const { examples, ...sections } = parse(readFileSync(join(root, locale, file), 'utf8'), {
      schema: 'failsafe',
    });
    for (const [section, entries] of Object.entries(sections)) {
      const merged = (pack[section] ??= {});
      for (const [key, value] of Object.entries(entries)) {
        if (key in merged) throw new Error(`${locale}/${file}: ${section}.${key} is in another file too`);
        merged[key] = value;
      }
    }
  }
  return pack;
}

function write(name, lines) {
  // Whole or not at all, since a test may be reading it.
  writeFileSync(
    join(output, `${name}.part`),
    ["import type { Pack } from '@whichone/language';", ...lines, ''].join('\n'),
  );
  renameSync(join(output, `${name}.part`), join(output, `${name}.ts`));
}

mkdirSync(output, { recursive: true });
for (const locale of locales)
  write(locale, [`const pack: Pack = ${JSON.stringify(packOf(locale))};`, 'export default pack;']);
write('packs', [
  ...locales.map((locale) => `import ${locale} from './${locale}.js';`),
  `export const PACKS: readonly Pack[] = [${locales.join(', ')}];`,
]);
