import { hash } from 'node:crypto';
import type { Tags } from '@whichone/client';
import type { Sql } from './sql.js';
import type { Words } from './words.js';

export const NO_LABEL = 0;

export type Label =
  { readonly kind: 'user'; readonly value: string } | { readonly kind: 'tags'; readonly value: Tags };

/** A tag as the searchable text of its set holds it. JSON has no line breaks, so no tag can pose as another. */
export const tagLine = (pair: string): string => `\n${JSON.stringify(pair)}`;
/** Every tag with that key has this line too. */
export const keyLine = (key: string): string => `\n[${JSON.stringify(key)}`;

export function tagsLabel(tags: Tags): Label | undefined {
  const pairs = Object.entries(tags).sort(([a], [b]) => (a < b ? -1 : 1));
  return pairs.length > 0 ? { kind: 'tags', value: Object.fromEntries(pairs) } : undefined;
}

/** User ids and sets of tags. Each is stored once, and blanked when the last session that holds it goes. */
export class Labels {
  constructor(
    private readonly sql: Sql,
    private readonly words: Words,
  ) {}

  find(label: Label): number | undefined {
    return this.sql.get<{ id: number }>('SELECT id FROM labels WHERE digest = ?', digestOf(label))?.id;
  }

  /** Adds the label to those that a session holds, and gives its id. */
  hold(label: Label | undefined, held: number[]): number {
    if (!label) return NO_LABEL;
    const id = this.find(label) ?? this.add(label);
    if (!held.includes(id)) {
      held.push(id);
      this.sql.run('UPDATE labels SET holders = holders + 1 WHERE id = ?', id);
    }
    return id;
  }

  release(id: number): void {
    const left = this.sql.get<{ holders: number }>(
      'UPDATE labels SET holders = holders - 1 WHERE id = ? RETURNING holders',
      id,
    );
    if (left?.holders !== 0) return;
    this.sql.run('DELETE FROM labels WHERE id = ?', id);
    this.words.blank(id);
  }

  userId(id: number): string | null {
    return id === NO_LABEL ? null : (this.words.read(id) as string);
  }

  tags(id: number): Tags {
    return id === NO_LABEL ? {} : (this.words.read(id) as Tags);
  }

  private add(label: Label): number {
    const pairs = label.kind === 'tags' ? Object.entries(label.value) : [];
    const lines = pairs.map(([key, value]) => keyLine(key) + tagLine(`${key}:${value}`));
    const id = this.words.add(label.value, lines.join(''));
    this.sql.run('INSERT INTO labels VALUES (?, ?, ?, 0)', id, label.kind, digestOf(label));
    return id;
  }
}

/** Index entries move, so they hold a digest in place of the words. */
function digestOf({ value }: Label): Buffer {
  return hash('sha256', JSON.stringify(value), 'buffer').subarray(0, 16);
}
