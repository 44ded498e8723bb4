export { checkPacks, loadPacks, type PackReport } from './check-packs.js';
export { type PackFolder, readPacks } from './pack-folder.js';
