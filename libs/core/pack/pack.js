// Makes the tarball of `whichone-core` from what `nest build -p libs/core/tsconfig.json` compiled, and prints its path.
// The few libraries that it uses are bundled: zod alone would take up 8 MB of an install.
import { execSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { copyDeclarations } from './declarations.js';

const ROOT = join(import.meta.dirname, '../../..');
const OUTPUT = join(ROOT, 'dist/core');
const COMPILED = join(OUTPUT, 'compiled/libs');
const PACKAGE = join(OUTPUT, 'package');

const PEERS = ['ai', '@langchain/core', '@langchain/langgraph'];
const isPeer = (id) => PEERS.some((peer) => id === peer || id.startsWith(`${peer}/`));

const locales = readdirSync(join(ROOT, 'libs/locales'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'src')
  .map(({ name }) => name);

/** From each entry point's name to its module. */
const entries = Object.entries({
  index: 'core/src/index',
  client: 'client/src/index',
  ai: 'adapters/src/ai',
  langgraph: 'adapters/src/langgraph',
  testing: 'store-contract/src/index',
  ...Object.fromEntries(locales.map((locale) => [`locales/${locale}`, `locales/src/generated/${locale}`])),
}).map(([name, module]) => ({ name, module: join(COMPILED, module) }));

function manifest(typesOf) {
  const main = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const exported = entries.map(({ name, module }) => [
    name === 'index' ? '.' : `./${name}`,
    { types: `./${typesOf(`${module}.d.ts`)}`, default: `./${name}.js` },
  ]);
  return {
    name: 'whichone-core',
    version: main.version,
    description:
      'Decides what each chat message refers to, and never acts on a guess. It runs in any JavaScript runtime.',
    keywords: main.keywords,
    license: main.license,
    type: 'module',
    sideEffects: false,
    engines: { node: '>=20.3' },
    exports: { ...Object.fromEntries(exported), './package.json': './package.json' },
    peerDependencies: Object.fromEntries(PEERS.map((peer) => [peer, main.devDependencies[peer]])),
    peerDependenciesMeta: Object.fromEntries(PEERS.map((peer) => [peer, { optional: true }])),
  };
}

rmSync(PACKAGE, { recursive: true, force: true });
await build({
  configFile: false,
  root: ROOT,
  logLevel: 'warn',
  resolve: { alias: { entities: join(import.meta.dirname, 'no-entities.js') } },
  build: {
    outDir: PACKAGE,
    target: 'es2023',
    minify: false,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    lib: {
      entry: Object.fromEntries(entries.map(({ name, module }) => [name, `${module}.js`])),
      formats: ['es'],
    },
    rolldownOptions: { external: isPeer, output: { chunkFileNames: 'chunks/[name].js' } },
  },
});
const typesOf = copyDeclarations(
  entries.map(({ module }) => `${module}.d.ts`),
  { from: COMPILED, to: PACKAGE, isPeer },
);
writeFileSync(join(PACKAGE, 'package.json'), `${JSON.stringify(manifest(typesOf), null, 2)}\n`);
copyFileSync(join(ROOT, 'LICENSE'), join(PACKAGE, 'LICENSE'));
copyFileSync(join(import.meta.dirname, 'README.md'), join(PACKAGE, 'README.md'));

const [{ filename }] = JSON.parse(execSync('npm pack ./package --json', { cwd: OUTPUT, encoding: 'utf8' }));
console.log(join(OUTPUT, filename));
