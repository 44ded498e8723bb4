import { Languages } from '@whichone/language';
import en from './generated/en.js';
import { PACKS } from './generated/packs.js';

/** Marked as pure, so that a bundle that does not use it has no pack but those that it imports. */
export const ALL_LANGUAGES = /* @__PURE__ */ new Languages(en, PACKS);
