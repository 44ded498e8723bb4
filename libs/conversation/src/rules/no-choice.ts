import { askAbout } from '../turn/asking.js';
import { precededBy, type Rule, type Verdict } from '../turn/decision.js';
import { activeListOf, type List } from '../turn/lists.js';
import { pass } from '../turn/passing.js';

/** "none of these" */
export const rejection: Rule = (heard) => {
  const list = activeListOf(heard);
  return list && heard.message.rejects(list.options) ? reject(list) : undefined;
};

/** "hmm", "asdfgh" */
export const hesitationOrNoise: Rule = (heard) => {
  const list = activeListOf(heard);
  if (!list) return undefined;
  if (heard.message.isHesitation) return askAbout(heard, list, 'hesitation');
  return heard.message.isNoise(list.options) ? askAbout(heard, list, 'noise') : undefined;
};

/** The host gets the message, so that it can look further. */
export function reject({ listId }: List): Verdict {
  return precededBy(
    [{ type: 'ListClosed', data: { listId, reason: 'rejected' } }],
    pass('pass.rejected', 'rejected'),
  );
}
