/** Forbids every import from `lib` but those of its own files and of what `allowed` matches. */
const importsOnly = (lib, allowed, comment) => ({
  name: `${lib}-imports`,
  comment,
  severity: 'error',
  from: { path: `^libs/${lib}/` },
  to: { pathNot: [`^libs/${lib}/`, ...allowed] },
});

module.exports = {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'resolvable', severity: 'error', from: {}, to: { couldNotResolve: true } },
    { name: 'libs-ignore-apps', severity: 'error', from: { path: '^libs/' }, to: { path: '^apps/' } },
    {
      name: 'through-the-index',
      comment: 'A library is used through its index.',
      severity: 'error',
      from: { path: '^((?:apps|libs)/[^/]+)/' },
      to: { path: '^libs/', pathNot: ['^$1/', '^libs/[^/]+/src/(ports/)?index\\.ts$'] },
    },
    {
      name: 'event-store-knows-no-conversations',
      severity: 'error',
      from: { path: '^libs/stores/' },
      to: { path: '^libs/', pathNot: '^libs/(stores|engine/src/ports)/' },
    },
    {
      name: 'console-uses-the-public-api',
      severity: 'error',
      from: { path: '^apps/console/' },
      to: { path: '^(apps|libs)/', pathNot: '^(apps/console|libs/client|libs/demo)/' },
    },
    importsOnly('language', [], 'Pure: no Nest, no Node, no I/O.'),
    importsOnly('contract', ['node_modules/zod/'], 'Pure: no Nest, no Node, no I/O.'),
    importsOnly('conversation', ['^libs/(contract|language)/'], 'Pure: no Nest, no Node, no I/O.'),
    importsOnly('client', [], 'The client loads nothing of the server.'),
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
