import type { Message, Reader } from '@whichone/language';
import { verbsOf } from '../capabilities.js';
import { listsInOrder } from './lists.js';
import type { Situation } from './situation.js';

export function read(situation: Situation, text: string, reader: Reader = situation.reader): Message {
  const { capabilities, timeZone } = situation.settings;
  return reader.read(text, {
    verbs: verbsOf(capabilities),
    lists: listsInOrder(situation),
    now: timeZone === undefined ? undefined : { at: situation.context.at, timeZone },
  });
}
