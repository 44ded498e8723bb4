import { availableParallelism } from 'node:os';

export default {
  // Jest would leave one of two cores idle.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/test'],
  testMatch: ['**/*.spec.ts'],
  // These need the package registry, Python or a real model: `npm run test:package`, `test:python` and `test:model`.
  testPathIgnorePatterns: ['<rootDir>/test/package/', '<rootDir>/test/python/', '<rootDir>/test/model/real/'],
  testTimeout: 60_000,
  transform: { '\\.(ts|m?js)$': '<rootDir>/test/support/transformer.cjs' },
  transformIgnorePatterns: [],
  moduleNameMapper: {
    '^@whichone/server$': '<rootDir>/apps/server/src/index.ts',
    '^@whichone/engine/ports$': '<rootDir>/libs/engine/src/ports/index.ts',
    '^@whichone/replay/web$': '<rootDir>/libs/replay/src/web.ts',
    '^@whichone/([\\w-]+)$': '<rootDir>/libs/$1/src/index.ts',
    '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1'],
  },
};
