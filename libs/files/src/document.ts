import {
  type Alias,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit,
} from 'yaml';
import { BadFile } from './bad-file.js';
import { explain } from './syntax-faults.js';
import { readText } from './text.js';

/** The keys and indexes that lead to a value: `['catalog', 2, 'label']`. */
export type FieldPath = readonly (string | number)[];

/** Aliases can make a small file stand for a huge or endless value. */
const MAX_DEPTH = 64;
const MAX_ALIASED_VALUES = 1_000_000;

export async function readDocument(file: string): Promise<SourceDocument> {
  return new SourceDocument(file, await readText(file));
}

/** A YAML or JSON file that remembers which line each value came from. */
export class SourceDocument {
  private readonly lines = new LineCounter();
  private readonly document: Document;
  private readonly targets: ReadonlyMap<Alias, Node | undefined>;

  /** @throws BadFile if the text is empty or not well-formed */
  constructor(
    readonly file: string,
    private readonly text: string,
  ) {
    this.document = parseDocument(text, { lineCounter: this.lines, prettyErrors: false });
    const [problem] = [...this.document.errors, ...this.document.warnings];
    if (problem) {
      const { line, col } = this.lines.linePos(problem.pos[0]);
      throw new BadFile(file, line, explain(problem, text.split('\n')[line - 1] ?? '', col));
    }
    const { contents } = this.document;
    if (contents === null || (isScalar(contents) && contents.value === null)) {
      throw new BadFile(file, 1, 'the file is empty');
    }
    this.targets = targetsOfAliases(this.document);
  }

  /**
   * The contents as plain JSON. Where `takesText` says so, what YAML would read as a number or a boolean is
   * the text as written: `007`, `1.10`, `True`.
   */
  toJson(takesText: (path: FieldPath) => boolean = () => false): unknown {
    let budget = this.text.length + MAX_ALIASED_VALUES;
    const convert = (written: unknown, path: FieldPath): unknown => {
      if (path.length > MAX_DEPTH) throw this.fault(path, 'this is nested too deeply');
      if (budget-- < 0) throw this.fault(path, 'the aliases here expand to too much');
      const node = this.resolve(written);
      if (isAlias(written) && !node) throw this.fault(path, `there is no anchor for *${written.source}`);
      if (isSeq(node)) return node.items.map((item, index) => convert(item, [...path, index]));
      if (isMap(node)) {
        return Object.fromEntries(
          node.items.map(({ key, value }) => {
            const name = this.nameOf(key);
            if (name === undefined) throw this.fault(path, 'a key must be text; put quotes around { and [');
            return [name, convert(value, [...path, name])];
          }),
        );
      }
      if (!isScalar(node) || node.value === null) return null;
      return takesText(path) ? node.source : node.value;
    };
    return convert(this.document.contents, []);
  }

  /** The line of the field, or of the nearest thing around it if it is missing. */
  lineOf(path: FieldPath): number {
    let node: unknown = this.document.contents;
    let place = node;
    for (const part of path) {
      const parent = this.resolve(node);
      const pair = isMap(parent) && parent.items.find(({ key }) => this.nameOf(key) === String(part));
      node = pair ? pair.value : isSeq(parent) && parent.items[Number(part)];
      if (!pair && !node) break;
      place = pair ? pair.key : node;
    }
    return this.lines.linePos(isNode(place) ? (place.range?.[0] ?? 0) : 0).line;
  }

  fault(path: FieldPath, reason: string): BadFile {
    return new BadFile(this.file, this.lineOf(path), reason);
  }

  private resolve(node: unknown): unknown {
    return isAlias(node) ? this.targets.get(node) : node;
  }

  private nameOf(key: unknown): string | undefined {
    const node = this.resolve(key);
    return isScalar(node) ? node.source : undefined;
  }
}

/** In one pass: an alias's own `resolve` walks the whole document each time. */
function targetsOfAliases(document: Document): Map<Alias, Node | undefined> {
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  visit(document, {
    Node(_key, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return targets;
}
