// Jest cannot load ES modules before Node 24, so our source and the ESM-only dependencies become CommonJS.
const { createTransformer } = require('@swc/jest');

const swc = createTransformer({
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true },
  },
  module: { type: 'commonjs' },
});

const MODULE_SYNTAX = /^\s*(import|export)\b/m;
const isCommonJs = (source, path) => path.includes('node_modules') && !MODULE_SYNTAX.test(source);

module.exports = {
  getCacheKey: swc.getCacheKey,
  process: (source, path, options) =>
    isCommonJs(source, path) ? { code: source } : swc.process(source, path, options),
};
