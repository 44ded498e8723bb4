export { BadFile, unreadable } from './bad-file.js';
export { type FieldPath, readDocument, SourceDocument } from './document.js';
export { linesOf } from './lines.js';
export { Spool } from './spool.js';
export { readLines, readText } from './text.js';
