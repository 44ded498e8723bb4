import { firstOf, precededBy, type Decision } from '../turn/decision.js';
import { groundingSets } from '../turn/lists.js';
import type { Heard } from '../turn/situation.js';
import { answerToOurQuestion, confirmation } from './answer.js';
import { catalogCommand } from './catalog.js';
import { earlierListByItsWords, pointerToEarlierList } from './earlier-list.js';
import { fallback } from './fallback.js';
import { answerToHost, hostsBusiness, newTopic, optOut } from './for-the-host.js';
import { hesitationOrNoise, rejection } from './no-choice.js';
import { referent } from './referent.js';
import { repair } from './repair.js';
import { returnCue } from './return-cue.js';
import { approval, exactLabel, namedList, selection } from './selection.js';
import { stop } from './stop.js';

const control = firstOf(
  optOut,
  confirmation,
  stop,
  answerToOurQuestion,
  returnCue,
  answerToHost,
  repair,
  rejection,
  hesitationOrNoise,
);

const grounding = firstOf(
  pointerToEarlierList,
  namedList,
  earlierListByItsWords,
  selection,
  approval,
  catalogCommand,
  referent,
  newTopic,
);

/** The first rule that applies decides. */
export function applyRules(heard: Heard): Decision {
  return (
    hostsBusiness(heard) ??
    grounded(heard, exactLabel(heard)) ??
    control(heard) ??
    grounded(heard, grounding(heard) ?? fallback(heard))
  );
}

/** Records what there was to ground the decision on. */
function grounded<D extends Decision | undefined>(heard: Heard, decision: D): D {
  return (
    decision && precededBy([{ type: 'GroundingSetBuilt', data: { sets: groundingSets(heard) } }], decision)
  );
}
