import { SPACED_LETTER } from '../text/lexemes.js';
import type { Tokenizer } from '../text/tokens.js';

/** What a phrase says, beyond its kind: `{hour: 2, minute: 30}`. */
export type Slots = Readonly<Record<string, number | string>>;

export interface Word {
  readonly type: 'word';
  readonly key: string;
  readonly accented?: string | undefined;
  /** `=sí` must be typed with its accent. */
  readonly isExact?: boolean;
}

/** Nothing repeats, so a pattern can look only a fixed number of words ahead. */
export type Pattern =
  | Word
  /** `,` lets a pause stand here. */
  | { readonly type: 'pause' }
  | { readonly type: 'sequence'; readonly parts: readonly Pattern[] }
  /** `(this | that)`, and `[maybe]` */
  | { readonly type: 'choice'; readonly choices: readonly Pattern[] }
  /** `<name>`, and `{slot:name}`, which puts its value in that slot */
  | { readonly type: 'named'; readonly name: string; readonly slot?: string }
  /** `{slot=value}`, and `{3}` for the value of a named pattern */
  | { readonly type: 'value'; readonly slots: Slots }
  /** `{*1000}` multiplies the value so far */
  | { readonly type: 'times'; readonly factor: number };

/** The slot in which a named pattern keeps its own value. */
export const VALUE = 'value';

export class BadPattern extends Error {}

const NOTHING: Pattern = { type: 'sequence', parts: [] };
const LEXEME = /<[^<>]*>|\{[^{}]*\}|(?:\\.|[^()[\]|<>{},\\])+|./gs;
const CLOSERS: Partial<Record<string, string>> = { '(': ')', '[': ']' };
const MAX_DEPTH = 20;

/** @throws BadPattern */
export function parsePattern(source: string, tokenize: Tokenizer): Pattern {
  const lexemes = (spellOutEndings(source).match(LEXEME) ?? []).reverse();

  const choiceUntil = (closer: string | undefined, depth: number): Pattern[] => {
    if (depth > MAX_DEPTH) throw new BadPattern('its brackets are nested too deeply');
    const choices: Pattern[][] = [[]];
    for (let lexeme = lexemes.pop(); lexeme !== closer; lexeme = lexemes.pop()) {
      if (lexeme === undefined) throw new BadPattern(`a "${closer ?? ''}" is missing`);
      if (lexeme === '|') choices.push([]);
      else choices.at(-1)?.push(...partsOf(lexeme, depth));
    }
    if (choices.some(({ length }) => length === 0)) throw new BadPattern('one of its choices is empty');
    return choices.map(sequence);
  };

  const partsOf = (lexeme: string, depth: number): Pattern[] => {
    const closer = CLOSERS[lexeme];
    if (closer) return [choice([...choiceUntil(closer, depth + 1), ...(closer === ']' ? [NOTHING] : [])])];
    if (lexeme === ',') return [{ type: 'pause' }];
    if (/^[)\]<>{}\\]$/.test(lexeme)) throw new BadPattern(`"${lexeme}" has no partner`);
    if (lexeme.startsWith('<')) return [{ type: 'named', name: lexeme.slice(1, -1) }];
    if (/(?<!\\)[$^]/.test(lexeme))
      throw new BadPattern(
        '"^" and "$" stand only at the ends of a whole pattern; for the sign itself write "\\$"',
      );
    return lexeme.startsWith('{') ? [slotOf(lexeme)] : wordsOf(lexeme.replace(/\\(.)/g, '$1'), tokenize);
  };

  return choice(choiceUntil(undefined, 0));
}

function slotOf(lexeme: string): Pattern {
  if (/^\{\*\d+\}$/.test(lexeme)) return { type: 'times', factor: Number(lexeme.slice(2, -1)) };
  const [, slot = VALUE, sign, value] = /^\{(?:(\w+)([:=]))?([^:=]+)\}$/.exec(lexeme) ?? [];
  if (value === undefined) throw new BadPattern(`${lexeme} is neither {slot=value} nor {slot:name}`);
  if (sign === ':') return { type: 'named', name: value, slot };
  return { type: 'value', slots: { [slot]: Number.isNaN(Number(value)) ? value : Number(value) } };
}

function wordsOf(text: string, tokenize: Tokenizer): Pattern[] {
  return text.split(/\s+/).flatMap((written) => {
    // By itself, the tokenizer would take the dash of "2-4" for a pause.
    if (written === '-') return { type: 'word', key: written };
    if (written === '=.') return { type: 'word', key: '.' };
    const tokens = tokenize(written);
    const [sign, marked] = tokens;
    if (sign?.key === '=' && marked?.accented && tokens.length === 2)
      return { type: 'word', key: marked.key, accented: marked.accented, isExact: true };
    if (tokens.some(({ key }) => key === '?')) throw new BadPattern('a question mark is no part of a phrase');
    const words = tokens.map(({ type, key, accented }): Pattern =>
      type === 'pause' ? { type } : { type: 'word', key, accented },
    );
    // People leave out the apostrophe of "don't" and the hyphen of "non-stop".
    const canBeJoined = tokens.length > 1 && tokens.every(({ type }) => type === 'word');
    if (!canBeJoined) return words;
    return choice([sequence(words), { type: 'word', key: tokens.map(({ key }) => key).join('') }]);
  });
}

const LETTERS = `(?:${SPACED_LETTER}|')`;
const ENDINGS = String.raw`[([](?:${LETTERS}|\|)+[)\]]`;
const INFLECTED_WORD = new RegExp(`(?<!${LETTERS})${LETTERS}+${ENDINGS}(?:${LETTERS}|${ENDINGS})*`, 'gu');
const MAX_FORMS = 500;

/** `primer(o|a)[s]` is four words. */
function spellOutEndings(source: string): string {
  return source.replace(INFLECTED_WORD, (word) => {
    let forms = [''];
    for (const part of word.match(/[([][^)\]]*[)\]]|[^([]+/g) ?? []) {
      const endings = [...part.replace(/[()[\]]/g, '').split('|'), ...(part.startsWith('[') ? [''] : [])];
      forms = forms.flatMap((form) => endings.map((ending) => form + ending));
      if (forms.length > MAX_FORMS) throw new BadPattern(`${word} has over ${MAX_FORMS} forms`);
    }
    return `(${forms.join('|')})`;
  });
}

function sequence(parts: readonly Pattern[]): Pattern {
  return parts.length === 1 && parts[0] ? parts[0] : { type: 'sequence', parts };
}

function choice(choices: readonly Pattern[]): Pattern {
  return choices.length === 1 && choices[0] ? choices[0] : { type: 'choice', choices };
}
