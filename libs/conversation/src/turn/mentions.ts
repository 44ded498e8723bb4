import type { Option } from '@whichone/contract';
import type { Ruling } from './decision.js';
import { optionsAt, rankedLists } from './lists.js';
import type { Heard } from './situation.js';

/** They are stored with the turn, and "compare all of them" needs no hint. */
const MAX_MENTIONS = 20;

/** Tells the host which options a passed message refers to. */
export function withMentions(heard: Heard, ruling: Ruling): Ruling {
  const { outcome } = ruling;
  if (outcome.kind !== 'pass') return ruling;
  const mentions = outcome.about ? [outcome.about] : (outcome.mentions ?? mentionedIn(heard));
  const [only, another] = mentions;
  const hints = { mentions: mentions.slice(0, MAX_MENTIONS), ...(only && !another && { about: only }) };
  return Object.assign({}, ruling, { outcome: Object.assign({}, outcome, hints) });
}

function mentionedIn(heard: Heard): readonly Option[] {
  const { message, state } = heard;
  // "2" may answer anything that the host said.
  if (message.isBareValue || message.namesList(state.widgets)) return [];
  for (const rank of rankedLists(heard)) {
    const found = rank
      .map((list) => (list.status === 'closed' ? { ...list, isUnordered: true } : list))
      .map((list) => optionsAt(list, message.mentions(list)))
      .filter(({ length }) => length > 0);
    if (found.length > 0) return found.length === 1 ? found.flat() : [];
  }
  return [];
}
