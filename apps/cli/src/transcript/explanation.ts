import { describeRole, explainTurn, type SomeEvent } from '@whichone/explain';

/** Why a turn went as it did, as named lines: how its words were read, why, and what the host is handed. */
export function explanationOf(events: readonly SomeEvent[]): [name: string, text: string][] {
  const explanation = explainTurn(events);
  if (!explanation) return [];
  const { words, sentences, handovers } = explanation;
  const read = words.flatMap(({ text, role }) => (role ? [`${text} [${describeRole(role)}]`] : []));
  const lines: [string, string][] = [
    ['words', read.join('  ')],
    ['why', sentences.join(' ')],
    ...handovers.map(({ field, values }): [string, string] => [field, values.join(', ')]),
  ];
  return lines.filter(([, text]) => text !== '');
}
