// Run in the folder of an install. Writes `player.js`, and `app/`: what a bundler makes of the engine and English.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';

const LIBS = join(import.meta.dirname, '../../libs');
const shared = { configFile: false, logLevel: 'error' };

await build({
  ...shared,
  resolve: {
    alias: [
      { find: '@whichone/core', replacement: 'whichone-core' },
      { find: '@whichone/models', replacement: join(LIBS, 'models/src/answer.ts') },
      { find: '@whichone/engine', replacement: join(LIBS, 'engine/src/json.ts') },
    ],
  },
  build: {
    outDir: '.',
    emptyOutDir: false,
    lib: { entry: join(import.meta.dirname, 'player.ts'), formats: ['es'], fileName: 'player' },
    rolldownOptions: {
      external: ['whichone-core', '@whichone/core'],
      output: { paths: () => 'whichone-core' },
    },
  },
});

writeFileSync(
  'app.js',
  "import { createWhichone } from 'whichone-core'; globalThis.create = createWhichone;",
);
await build({
  ...shared,
  build: { outDir: 'app', rolldownOptions: { input: resolve('app.js') } },
});
