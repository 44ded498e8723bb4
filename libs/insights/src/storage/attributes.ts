import type { Tags } from '@whichone/contract';
import { digestOf } from './digest.js';
import type { Sql } from './sql.js';
import type { Texts } from './texts.js';

export const NO_ATTRIBUTE = 0;

export type Attribute =
  | { readonly kind: 'user'; readonly value: string }
  /** Each tenant has its own, so that it is offered only those. */
  | { readonly kind: 'tags'; readonly value: Tags; readonly tenant: string };

/** A tag as the searchable text of its set holds it. JSON has no line breaks, so no tag can pose as another. */
export const tagLine = (pair: string): string => `\n${JSON.stringify(pair)}`;
/** Every tag with that key has this line too. */
export const keyLine = (key: string): string => `\n[${JSON.stringify(key)}`;

export function tagSet(tags: Tags, tenant: string): Attribute | undefined {
  const pairs = Object.entries(tags).sort(([a], [b]) => (a < b ? -1 : 1));
  return pairs.length > 0 ? { kind: 'tags', value: Object.fromEntries(pairs), tenant } : undefined;
}

const ownerOf = (attribute: Attribute): string => (attribute.kind === 'tags' ? attribute.tenant : '');
const keyOf = (attribute: Attribute): Buffer => digestOf(ownerOf(attribute), attribute.value);

/** User ids and sets of tags. Each is stored once, and blanked when the last session that holds it goes. */
export class Attributes {
  constructor(
    private readonly sql: Sql,
    private readonly texts: Texts,
  ) {}

  find(attribute: Attribute): number | undefined {
    return this.sql.get<{ id: number }>('SELECT id FROM attributes WHERE digest = ?', keyOf(attribute))?.id;
  }

  /** Adds the attribute to those that a session holds, and gives its id. */
  hold(attribute: Attribute | undefined, held: number[]): number {
    if (!attribute) return NO_ATTRIBUTE;
    const id = this.find(attribute) ?? this.add(attribute);
    if (!held.includes(id)) {
      held.push(id);
      this.sql.run('UPDATE attributes SET holders = holders + 1 WHERE id = ?', id);
    }
    return id;
  }

  release(id: number): void {
    const left = this.sql.get<{ holders: number }>(
      'UPDATE attributes SET holders = holders - 1 WHERE id = ? RETURNING holders',
      id,
    );
    if (left?.holders !== 0) return;
    this.sql.run('DELETE FROM attributes WHERE id = ?', id);
    this.texts.blank(id);
  }

  userId(id: number): string | null {
    return id === NO_ATTRIBUTE ? null : (this.texts.read(id) as string);
  }

  tags(id: number): Tags {
    return id === NO_ATTRIBUTE ? {} : (this.texts.read(id) as Tags);
  }

  private add(attribute: Attribute): number {
    const pairs = attribute.kind === 'tags' ? Object.entries(attribute.value) : [];
    const lines = pairs.map(([key, value]) => keyLine(key) + tagLine(`${key}:${value}`));
    const id = this.texts.add(attribute.value, lines.join(''));
    this.sql.run(
      'INSERT INTO attributes VALUES (?, ?, ?, ?, 0)',
      ...[id, attribute.kind, ownerOf(attribute), keyOf(attribute)],
    );
    return id;
  }
}
