import type { WhichoneClient } from '@whichone/client';
import { eventually } from '../support/service.js';

export const optionsOf = (...labels: string[]) => labels.map((label) => ({ id: label.toLowerCase(), label }));

/** Four turns. Under `pausedOrdinals: grace`, the third would not have selected. */
export async function interruptedChoice(client: WhichoneClient, id: string, tags = { tenant: 'north' }) {
  const session = client.session(id);
  await session.configure({ userId: `user-of-${id}`, tags });
  await session.showOptions({ prompt: 'Which drink?', options: optionsOf('Tea', 'Coffee', 'Cocoa') });
  await session.say('what time is it in Lisbon?');
  await session.recordReply({ text: 'Half past nine.' });
  await session.say('how warm is it there today?');
  await session.recordReply({ text: 'Quite warm.' });
  await session.say('the second one');
  await session.say('not that');
  return session;
}

/** Two turns: "which list?", and its answer. */
export async function twoWidgets(client: WhichoneClient, id: string, tags = { tenant: 'south' }) {
  const session = client.session(id);
  await session.configure({ tags });
  await session.setScreen({
    widgets: [
      { id: 'w1', label: 'Fruit', options: optionsOf('Apple', 'Pear') },
      { id: 'w2', label: 'Cheese', options: optionsOf('Brie', 'Feta') },
    ],
  });
  await session.say('first option');
  await session.say('cheese');
}

/** One turn, which only a model can settle. */
export async function description(client: WhichoneClient, id: string) {
  const session = client.session(id);
  await session.showOptions({ options: optionsOf('Oslo', 'Cairo') });
  await session.say('the sunny one');
}

/** One session for each of several reasons to review a turn. It waits until they are all in the queue. */
export async function doubtfulPicks(client: WhichoneClient) {
  const conversations = {
    corrected: ['the second one', 'no, I meant the third'],
    repaired: ['the first one', 'not that'],
    typo: ['cofee'],
    walked: ['coffee, zesty', 'what time is it in Lisbon?'],
  };
  for (const [id, texts] of Object.entries(conversations)) {
    const session = client.session(id);
    await session.configure({ userId: id === 'walked' ? 'walker' : 'regular' });
    await session.showOptions({ options: optionsOf('Tea', 'Coffee', 'Cocoa') });
    for (const text of texts) await session.say(text);
  }
  await eventually(async () => (await client.turnsPage({ sessionId: 'walked' })).turns.length === 2);
}
