import type { YAMLError } from 'yaml';

/** What pasting leaves in a file, and the parser then reports as something else. */
const PASTED: readonly (readonly [RegExp, string])[] = [
  [/^\s*```/, 'take out the Markdown fence'],
  [/^\s*\/[/*]/, 'a comment starts with #'],
  [/\u00a0/, 'this line has a no-break space; use a plain one'],
];

export function explain({ code, message }: YAMLError, line: string, column: number): string {
  if (code === 'MULTIPLE_DOCS') return 'only one YAML document is allowed';
  if (code === 'UNEXPECTED_TOKEN' && column === 1 && line.startsWith('{"'))
    return 'this is JSON Lines, such as "export --as events" writes, and not one YAML or JSON document';
  return PASTED.find(([pattern]) => pattern.test(line))?.[1] ?? `this is not valid YAML or JSON: ${message}`;
}
