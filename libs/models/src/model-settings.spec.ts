import { readModelSettings } from './model-settings.js';

const read = (settings: Record<string, string>) =>
  readModelSettings(
    Object.fromEntries(Object.entries(settings).map(([name, value]) => [`WHICHONE_LLM_${name}`, value])),
  );

const local = { URL: 'http://127.0.0.1:11434/v1/', MODEL: 'small' };

it.each([{}, { URL: '', MODEL: ' ', API_KEY: '' }, { PROVIDER: 'openai-compatible', TIMEOUT_MS: '500' }])(
  'configures no model from %j',
  (settings) => expect(read(settings)).toBeUndefined(),
);

it('needs only a URL and a model', () => {
  expect(read(local)).toEqual({
    provider: 'openai-compatible',
    url: 'http://127.0.0.1:11434/v1',
    model: 'small',
    apiKey: undefined,
    timeoutMs: 2000,
    concurrency: 16,
    contextTokens: 4096,
    warmMs: 240_000,
    reasoning: undefined,
  });
});

it("knows a hosted provider's URL, and forgives the line end of a key file", () => {
  expect(read({ PROVIDER: 'anthropic', MODEL: 'small', API_KEY: 'SECRET\r\n' })).toMatchObject({
    url: 'https://api.anthropic.com/v1',
    apiKey: 'SECRET',
  });
});

it.each([
  ['PROVIDER must be one of', { ...local, PROVIDER: 'SECRET' }],
  ['MODEL must name', { URL: local.URL }],
  ['MODEL must name', { API_KEY: 'SECRET' }],
  ['URL must be the base URL', { MODEL: 'small' }],
  ['URL must be an http', { ...local, URL: 'localhost:11434/SECRET' }],
  ['URL must be an http', { ...local, URL: 'SECRET' }],
  ['URL must hold no credentials', { ...local, URL: 'http://me:SECRET@127.0.0.1/v1' }],
  ['URL must hold no credentials', { ...local, URL: 'http://127.0.0.1/v1?key=SECRET' }],
  ['API_KEY is needed for openai', { PROVIDER: 'openai', MODEL: 'small' }],
  ['API_KEY must be printable', { ...local, API_KEY: 'SECRET\nmore' }],
  ['TIMEOUT_MS must be a whole number', { ...local, TIMEOUT_MS: '2s' }],
  ['TIMEOUT_MS must be a whole number', { ...local, TIMEOUT_MS: '0' }],
  ['CONTEXT_TOKENS must be a whole number from 1024', { ...local, CONTEXT_TOKENS: '512' }],
  ['WARM_SECONDS must be a whole number from 0', { ...local, WARM_SECONDS: '-1' }],
  ['REASONING must be one of none', { ...local, REASONING: 'SECRET' }],
  ['REASONING is not for anthropic', { ...local, PROVIDER: 'anthropic', REASONING: 'low' }],
  ['CONCURRENCY must be a whole number', { ...local, CONCURRENCY: '1e9' }],
])('says that %s, quoting no value', (message, settings) => {
  expect(() => read(settings)).toThrow(`WHICHONE_LLM_${message}`);
  expect(() => read(settings)).not.toThrow('SECRET');
});
