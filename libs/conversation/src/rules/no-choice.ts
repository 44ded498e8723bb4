import { askAbout } from '../turn/asking.js';
import { precededBy, type Rule, type Ruling } from '../turn/decision.js';
import { activeListOf, type List } from '../turn/lists.js';
import { pass } from '../turn/passing.js';

/** "none of these" */
export const rejection: Rule = (heard) => {
  const list = activeListOf(heard);
  return list && heard.message.rejects && !heard.message.choose(list) ? reject(list) : undefined;
};

/** "hmm", "asdfgh" */
export const hesitationOrNoise: Rule = (heard) => {
  const list = activeListOf(heard);
  if (!list || list.isUnordered) return undefined;
  if (heard.message.isHesitation) return askAbout(heard, list, 'hesitation');
  return heard.message.isNoise && !heard.message.choose(list) ? askAbout(heard, list, 'noise') : undefined;
};

/** The host gets the message, so that it can look further. */
export function reject({ listId }: List): Ruling {
  return precededBy(
    [{ type: 'ListClosed', data: { listId, reason: 'rejected' } }],
    pass('pass.rejected', 'rejected'),
  );
}
