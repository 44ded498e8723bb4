export default {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/test'],
  testMatch: ['**/*.spec.ts'],
  // These install from the package registry: `npm run test:package` runs them.
  testPathIgnorePatterns: ['<rootDir>/test/package/'],
  testTimeout: 60_000,
  transform: { '\\.(ts|m?js)$': '<rootDir>/test/support/transformer.cjs' },
  transformIgnorePatterns: [],
  moduleNameMapper: {
    '^@whichone/server$': '<rootDir>/apps/server/src/index.ts',
    '^@whichone/engine/ports$': '<rootDir>/libs/engine/src/ports/index.ts',
    '^@whichone/([\\w-]+)$': '<rootDir>/libs/$1/src/index.ts',
    '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1'],
  },
};
