export { BadFile } from './bad-file.js';
export { type FieldPath, readDocument, SourceDocument } from './document.js';
export { readText } from './text.js';
