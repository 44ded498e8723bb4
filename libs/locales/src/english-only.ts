import { Languages } from '@whichone/language';
import en from './generated/en.js';

export const ENGLISH_ONLY = new Languages(en);
