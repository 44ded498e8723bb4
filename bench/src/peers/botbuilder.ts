import {
  BotAdapter,
  ConversationState,
  MemoryStorage,
  TurnContext,
  type Activity,
  type ResourceResponse,
} from 'botbuilder-core';
import {
  ChoicePrompt,
  DialogSet,
  type DialogContext,
  type DialogTurnResult,
  type FoundChoice,
} from 'botbuilder-dialogs';
import type { Peer } from './peer.js';

/** Replies go back in the HTTP response, so the adapter has nothing to send. */
class SilentAdapter extends BotAdapter {
  sendActivities(_: TurnContext, activities: Partial<Activity>[]): Promise<ResourceResponse[]> {
    return Promise.resolve(activities.map(() => ({ id: '' })));
  }
  updateActivity = (): Promise<void> => Promise.resolve();
  deleteActivity = (): Promise<void> => Promise.resolve();
  continueConversation = (): Promise<void> => Promise.resolve();
}

/** A `ChoicePrompt` with its state in memory: nothing is durable. */
export function botbuilderPeer(): Peer {
  const adapter = new SilentAdapter();
  const state = new ConversationState(new MemoryStorage());
  const dialogs = new DialogSet(state.createProperty('dialogs')).add(new ChoicePrompt('pick'));

  async function turn(
    id: string,
    text: string,
    step: (dialog: DialogContext) => Promise<DialogTurnResult>,
  ): Promise<unknown> {
    const conversation = { id, name: id, isGroup: false, conversationType: 'personal' };
    const context = new TurnContext(adapter, { type: 'message', channelId: 'bench', conversation, text });
    const choice = (await step(await dialogs.createContext(context))).result as FoundChoice | undefined;
    await state.saveChanges(context);
    return { outcome: { option: choice && { label: choice.value } } };
  }

  return {
    show: (id, options) =>
      turn(id, '', (dialog) =>
        dialog.prompt(
          'pick',
          'Which one?',
          options.map(({ label }) => label),
        ),
      ),
    say: (id, text) => turn(id, text, (dialog) => dialog.continueDialog()),
  };
}
