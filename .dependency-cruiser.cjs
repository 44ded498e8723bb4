const { readdirSync } = require('node:fs');
const { builtinModules } = require('node:module');

/** Node's own modules. */
const NODE = 'node:';

/** All that each library may import: other libraries, packages, and Node. Tests may import anything. */
const IMPORTS = {
  // Web-standard APIs only.
  'libs/contract': ['zod'],
  'libs/facts': [],
  'libs/language': ['libs/facts', 'markdown-it'],
  'libs/locales': ['libs/language'],
  'libs/conversation': ['libs/contract', 'libs/language'],
  'libs/engine': [
    'libs/contract',
    'libs/language',
    'libs/locales',
    'libs/conversation',
    '@noble/hashes',
    'lru-cache',
    'uuid',
  ],
  'libs/client': ['libs/contract', 'eventsource-parser'],
  'libs/core': [
    'libs/contract',
    'libs/language',
    'libs/locales',
    'libs/conversation',
    'libs/engine',
    'libs/client',
    'libs/replay',
    'uuid',
  ],
  'libs/adapters': ['libs/contract', 'libs/client', '@langchain/core', '@langchain/langgraph', 'ai', 'uuid'],
  'libs/store-contract': ['libs/engine', 'uuid'],
  'libs/explain': ['libs/contract', 'libs/client'],
  'libs/demo': ['libs/contract', 'libs/client'],

  // Node.
  'libs/requests': ['libs/contract'],
  'libs/files': [NODE, 'yaml'],
  'libs/packs': [NODE, 'libs/contract', 'libs/files', 'libs/language', 'libs/locales', 'zod'],
  'libs/stores': [NODE, 'libs/engine/src/ports', '@eventstore/db-client', 'better-sqlite3', 'p-limit', 'pg'],
  'libs/models': [
    'libs/contract',
    'libs/conversation',
    'libs/engine/src/ports',
    'libs/files',
    '@anthropic-ai/sdk',
    'openai',
    'p-limit',
    'zod',
  ],
  'libs/insights': [
    NODE,
    'libs/contract',
    'libs/conversation',
    'libs/engine',
    'better-sqlite3',
    'csv-stringify',
    'lru-cache',
  ],
  'libs/telemetry': [
    'libs/contract',
    'libs/conversation',
    'libs/engine',
    'libs/insights',
    '@opentelemetry/api',
    '@opentelemetry/sdk-node',
    'lru-cache',
  ],
  'libs/replay': [
    NODE,
    'libs/contract',
    'libs/language',
    'libs/locales',
    'libs/conversation',
    'libs/engine',
    'libs/files',
  ],
  'libs/scenarios': [
    'libs/language',
    'libs/locales',
    'libs/contract',
    'libs/conversation',
    'libs/engine',
    'libs/core',
    'libs/files',
    'libs/models',
  ],
};

const libraries = readdirSync('libs').map((name) => `libs/${name}`);
const unlisted = libraries.filter((library) => !(library in IMPORTS));
if (unlisted.length > 0)
  throw new Error(`Say in .dependency-cruiser.cjs what ${unlisted.join(', ')} may import`);

const patternOf = (name) => (name.startsWith('libs/') ? `^${name}/` : `(^|/)node_modules/(@types/)?${name}/`);

const allowList = ([library, allowed]) => ({
  name: `${library}-imports`,
  severity: 'error',
  from: { path: `^${library}/src/` },
  to: {
    pathNot: [library, ...allowed.filter((name) => name !== NODE)].map(patternOf),
    ...(allowed.includes(NODE) && { dependencyTypesNot: ['core'] }),
  },
});

module.exports = {
  forbidden: [
    ...Object.entries(IMPORTS).map(allowList),
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'resolvable', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'through-an-entry-point',
      comment: 'A library is used through its index, or through an entry point that loads less.',
      severity: 'error',
      from: { path: '^((?:apps|libs)/[^/]+)/' },
      to: { path: '^libs/', pathNot: ['^$1/', '^libs/[^/]+/src/(index|web|ports/index)\\.ts$'] },
    },
    {
      name: 'conversation-is-handed-a-reader',
      comment: 'It knows what a reader can tell, and none of its code.',
      severity: 'error',
      from: { path: '^libs/conversation/' },
      to: { path: '^libs/language/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'core-runs-anywhere',
      comment: 'Of `replay`, it loads only what needs nothing of Node.',
      severity: 'error',
      from: { path: '^libs/core/src/index\\.ts$' },
      to: { path: `^(${builtinModules.join('|')})$`, reachable: true },
    },
    {
      name: 'console-uses-the-public-api',
      severity: 'error',
      from: { path: '^apps/console/' },
      to: { path: '^(apps|libs)/', pathNot: '^(apps/console|libs/(client|contract|demo|explain))/' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.spec\\.ts$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
