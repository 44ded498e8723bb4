import type { Option } from '@whichone/conversation';
import type { Decision } from '@whichone/replay';

const LONGEST_QUOTE = 1000;

/** A pasted log is cut, and says by how much. */
export function quote(text: string): string {
  const more = text.length - LONGEST_QUOTE;
  return more > 0 ? `"${text.slice(0, LONGEST_QUOTE)}…" (${more} more characters)` : `"${text}"`;
}

export function numbered(options: readonly Option[], firstNumber = 1): string {
  return options
    .map(({ label, badge, facts = {} }, index) => {
      const pairs = Object.entries(facts).map(([name, value]) => `${name} ${String(value)}`);
      return `[${badge ?? firstNumber + index}] ${label}${pairs.length > 0 ? ` (${pairs.join(', ')})` : ''}`;
    })
    .join('  ');
}

export function describeOutcome(outcome: Decision['outcome']): string {
  switch (outcome.kind) {
    case 'select':
      return `select ${outcome.option.label} (${outcome.source} list, via ${outcome.via})`;
    case 'select_many': {
      const labels = outcome.options.map(({ label }) => label).join(', ');
      return `select_many ${labels} (${outcome.source} list, via ${outcome.via})`;
    }
    case 'execute':
      return `execute ${outcome.action.capability} ${outcome.action.target.label}`;
    case 'show':
      return outcome.resumed ? 'show the list again' : 'show a list';
    case 'ask':
      return `ask ${outcome.reason}`;
    case 'stop':
      return `stop ${outcome.scope}`;
    case 'pass':
      return `pass ${outcome.reason}${outcome.about ? `, about ${outcome.about.label}` : ''}`;
    default:
      return outcome.kind;
  }
}
