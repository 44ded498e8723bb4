/*
 * The notation of the grammar:
 *
 *   go back            these words, in this order
 *   (a|b c), (a, b c)  either; commas suit long lists
 *   x?  x*  x+         optional, any number, at least one
 *   _   ...            any word, any words
 *   <digits>           a word that starts with a digit
 *   <ing>  <ed>        a word with that ending
 */

/** With `takes`, it reads one of those words. Without, it only leads on; leading nowhere, it is the end. */
export interface Node {
  readonly id: number;
  readonly takes?: ReadonlySet<string>;
  readonly then: Node[];
}

/** Builds the nodes of a part of a pattern, given the node that follows that part. */
type Builder = (next: Node) => Node;
type Part = Builder | string;

const SYNTAX = /[(),|?*+]|[^\s(),|?*+]+/g;
const ENDS_SEQUENCE = new Set([',', '|', ')', undefined]);

/** A list of alternatives, which can stand in a larger pattern as a single word would. */
export const anyOf = (alternatives: string): string => `(${alternatives})`;

/** Every word that a list or a pattern spells out. */
export const wordsOf = (list: string): ReadonlySet<string> => new Set(list.match(/[^\s(),|?*+]+/g));

const sets = new Map<string, ReadonlySet<string>>();

/** The same word lists recur in many patterns, which share one set for each. */
function setOf(words: readonly string[]): ReadonlySet<string> {
  const name = words.join(' ');
  const set = sets.get(name) ?? new Set(words);
  sets.set(name, set);
  return set;
}

export function compile(source: string): { first: Node; wordSets: ReadonlySet<string>[] } {
  const tokens = source.replaceAll('...', '_*').match(SYNTAX) ?? [];
  const wordSets = new Set<ReadonlySet<string>>();
  let at = 0;
  let count = 0;

  const node = (then: Node[], takes?: ReadonlySet<string>): Node => {
    if (takes) wordSets.add(takes);
    return { id: count++, takes, then };
  };
  const build = (part: Part, next: Node): Node =>
    typeof part === 'string' ? node([next], setOf([part])) : part(next);

  function alternatives(): Builder {
    const parts = [sequence()];
    while (tokens[at] === ',' || tokens[at] === '|') {
      at++;
      parts.push(sequence());
    }
    // Single words share one node, which keeps states small however long a word list grows.
    const words = setOf(parts.filter((part) => typeof part === 'string'));
    const phrases = parts.filter((part) => typeof part !== 'string');
    return (next) => node([node([next], words), ...phrases.map((phrase) => phrase(next))]);
  }

  function sequence(): Part {
    const parts: Part[] = [];
    while (!ENDS_SEQUENCE.has(tokens[at])) parts.push(repeated(atom()));
    const [only] = parts;
    if (only === undefined)
      throw new SyntaxError(`Empty alternative after "${tokens.slice(0, at).slice(-5).join(' ')}"`);
    return parts.length === 1
      ? only
      : (next) => parts.reduceRight<Node>((rest, part) => build(part, rest), next);
  }

  function atom(): Part {
    const token = tokens[at++] ?? '';
    if (token !== '(') return token;
    const group = alternatives();
    if (tokens[at++] !== ')') throw new SyntaxError('Unclosed group');
    return group;
  }

  function repeated(part: Part): Part {
    const mark = tokens[at];
    if (mark !== '?' && mark !== '*' && mark !== '+') return part;
    at++;
    if (mark === '?') return (next) => node([build(part, next), next]);
    return (next) => {
      const loop = node([next]);
      const body = build(part, loop);
      loop.then.push(body);
      return mark === '*' ? loop : body;
    };
  }

  const whole = alternatives();
  if (at < tokens.length) throw new SyntaxError('Unopened group');
  const first = whole(node([]));
  return { first, wordSets: [...wordSets] };
}
