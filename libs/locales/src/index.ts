export { default as en } from './generated/en.js';
export { PACKS } from './generated/packs.js';
export { ALL_LANGUAGES } from './all-languages.js';
export { ENGLISH_ONLY } from './english-only.js';
