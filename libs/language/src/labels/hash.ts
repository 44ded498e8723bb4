/** That of an empty text. It is random so that nobody can choose labels that collide; no result depends on it. */
export const EMPTY_HASH = Math.floor(Math.random() * 2 ** 30);

const SPACE = 32;

/** FNV-1a of all but the spaces. `before` is the hash of what leads up to `text`. */
export function hashOf(text: string, before = EMPTY_HASH): number {
  let hash = before;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code !== SPACE) hash = Math.imul(hash ^ code, 16_777_619) & 0x3fff_ffff;
  }
  return hash;
}
