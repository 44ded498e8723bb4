import { type Decision, type Difference, type ReplayTotals, visibleJson, WORDING } from '@whichone/replay';
import { counted, printable } from '../terminal.js';
import { describeOutcome, quote } from '../transcript/outcome.js';

/** A report is its opening, the changed outcomes, the changes of wording, and its closing. */
export interface ReportFormat {
  readonly opening: string;
  item(difference: Difference, index: number): string;
  beforeWording(reworded: number): string;
  closing(totals: ReplayTotals & { readonly damaged?: readonly object[] }, reworded: number): string;
}

export const JSON_REPORT: ReportFormat = {
  opening: '{"differences":[',
  item: (difference, index) => (index > 0 ? ',' : '') + visibleJson(difference),
  beforeWording: () => '],"wordingChanges":[',
  closing: (totals) => `],${visibleJson(totals).slice(1)}\n`,
};

export const TEXT_REPORT: ReportFormat = {
  opening: '',
  item({ tenant, sessionId, turn, text, change, recorded, replayed }) {
    const describe = ({ outcome, rule, reply }: Decision): string =>
      change === WORDING ? JSON.stringify(reply) : `${describeOutcome(outcome)}  [${rule}]`;
    return lines(
      `${sessionId}${tenant === undefined ? '' : ` of ${tenant}`}, turn ${turn}: ${quote(text)}`,
      `  recorded  ${describe(recorded)}`,
      `  replayed  ${describe(replayed)}`,
      '',
    );
  },
  beforeWording: (reworded) => (reworded > 0 ? lines('The same outcome in other words:', '') : ''),
  closing({ sessions, turns, summary, damaged }, reworded) {
    const changed = summary.reduce((sum, { count }) => sum + count, 0);
    const found = changed > 0 ? counted(changed, 'difference') : 'no differences';
    const wording = reworded > 0 ? `, and ${counted(reworded, 'change')} of wording only` : '';
    return lines(
      `Replayed ${counted(turns, 'turn')} in ${counted(sessions, 'session')}: ${found}${wording}.`,
      ...(damaged ? [`Set aside as damaged: ${counted(damaged.length, 'session')}.`] : []),
      ...summary.map(({ change, count }) => `${count.toLocaleString('en').padStart(9)}  ${change}`),
    );
  },
};

function lines(...texts: readonly string[]): string {
  return texts.map((text) => `${printable(text)}\n`).join('');
}
