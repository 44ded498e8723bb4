import type { Action } from '@whichone/contract';
import { actionOn } from '../capabilities.js';
import { catalogListId } from '../ids.js';
import { execute, replaceList } from '../turn/acting.js';
import type { Rule, Ruling } from '../turn/decision.js';
import { passAsNewTopic } from '../turn/passing.js';
import { currentTurn, type Situation } from '../turn/situation.js';
import { phrase } from '../wording.js';

const MAX_MATCHES_SHOWN = 12;

/** "open recent", or just "recent" */
export const catalogCommand: Rule = (heard) => {
  const { catalog, capabilities } = heard.settings;
  const request = heard.message.requests(catalog);
  if (!request) return undefined;

  const { verb, rest, indices, isWhole } = request;
  const targets = indices.flatMap((index) => catalog[index] ?? []);
  const actions = targets.flatMap((target) => actionOn(capabilities, target, verb) ?? []);
  const [action, another] = actions;
  if (another) return showMatches(heard, actions, verb === undefined ? undefined : another.capability);
  if (action) return execute(heard, 'execute.catalog', action, rest);
  return isWhole && targets.length === 1
    ? passAsNewTopic(heard, 'pass.unsupported_verb', targets[0])
    : undefined;
};

function showMatches(
  situation: Situation,
  actions: readonly Action[],
  capability: string | undefined,
): Ruling {
  const listId = catalogListId(currentTurn(situation));
  const options = actions.slice(0, MAX_MATCHES_SHOWN).map(({ target }) => target);
  return {
    rule: 'show.catalog',
    outcome: { kind: 'show', listId, resumed: false },
    reply: phrase(situation, 'show_matches'),
    events: replaceList(situation, { listId, origin: 'catalog', ...(capability && { capability }), options }),
  };
}
