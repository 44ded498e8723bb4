import MarkdownIt from 'markdown-it';

/** A list or a table of a reply. */
export interface WrittenList {
  /** The text of each item or row, with all that is nested in it. */
  readonly items: readonly string[];
  /** The number that is written beside each, if any is. */
  readonly numbers: readonly (number | undefined)[];
}

let markdown: InstanceType<typeof MarkdownIt> | undefined;

const OPENERS = ['bullet_list_open', 'ordered_list_open', 'table_open'];

/** The outermost lists and tables of a Markdown text. */
export function writtenLists(text: string): WrittenList[] {
  // Blocks only: emphasis and links cannot change which items there are.
  markdown ??= new MarkdownIt().disable([
    'inline',
    'linkify',
    'replacements',
    'smartquotes',
    'text_join',
    'reference',
  ]);
  const lists: { items: string[][]; numbers: (number | undefined)[]; level: number }[] = [];
  let open: (typeof lists)[number] | undefined;
  let isHeader = false;

  // Chat channels have no Markdown, so hosts write their bullets out.
  for (const { type, level, nesting, info, content } of markdown.parse(
    text.replace(/^( {0,3})[•◦▪‣●] ?/gm, '$1- '),
    {},
  )) {
    if (!open) {
      if (OPENERS.includes(type)) lists.push((open = { items: [], numbers: [], level }));
    } else if (nesting < 0 && level === open.level) open = undefined;
    else if (type === 'thead_open' || type === 'thead_close') isHeader = nesting > 0;
    else if (isHeader) continue;
    else if (
      (type === 'list_item_open' && level === open.level + 1) ||
      (type === 'tr_open' && level === open.level + 2)
    ) {
      open.items.push([]);
      open.numbers.push(info === '' ? undefined : Number(info));
    } else if (type === 'inline') open.items.at(-1)?.push(content.replace(/\]\([^()\s]*\)/g, ']'));
  }

  return lists.map(({ items, numbers }) => ({
    items: items.map((parts) => parts.join('\n')),
    // A table may number its rows in its first column.
    numbers: items.map(
      ([first = '', second], at) =>
        numbers[at] ?? (second !== undefined && /^\d{1,3}\.?$/.test(first) ? parseInt(first) : undefined),
    ),
  }));
}
