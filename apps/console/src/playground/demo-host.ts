import type { Outcome, SessionClient, Turn, WriteOptions } from '@whichone/client';
import { DEMO_CONFIG, type HostStep, react, showWidgets } from '@whichone/demo';
import type { Errand } from './errands.js';
import { type Tour, tourNamed } from './tours.js';

/** Plays the product behind the chat: it sends the user's messages, and acts on the outcomes. */
export class DemoHost {
  constructor(private readonly session: SessionClient) {}

  async start(): Promise<void> {
    await this.session.configure({ ...DEMO_CONFIG, tags: { traffic: 'playground' } });
  }

  /** Gives the outcome, if it was a turn. After a failure at any point, it is safe to run it again. */
  async run({ key, intent }: Errand): Promise<Outcome | undefined> {
    const once = { idempotencyKey: key };
    if (intent.type === 'say')
      return this.#actOn(
        await this.session.say({ text: intent.text, messageId: key }, once),
        intent.text,
        key,
      );
    if (intent.type === 'click') return this.#actOn(await this.session.click(intent.click, once), '', key);

    const { openWidgets, policy, running } = await this.session.state();
    const openIds = openWidgets.map(({ id }) => id);
    switch (intent.type) {
      case 'setOpen': {
        const others = openIds.filter((id) => id !== intent.widgetId);
        await this.#perform(showWidgets(intent.isOpen ? [...others, intent.widgetId] : others));
        break;
      }
      case 'focus':
        await this.#perform(showWidgets(openIds, intent.widgetId));
        break;
      case 'changePolicy':
        await this.session.configure({ policy: { ...policy, ...intent.change } });
        break;
      case 'beginTour':
        await this.#prepare(tourNamed(intent.tour));
        break;
      case 'finishAction':
        if (running.some(({ actionId }) => actionId === intent.actionId))
          await this.session.reportAction({ actionId: intent.actionId, status: 'done' });
    }
    return undefined;
  }

  /** Puts away whatever is left of the conversation so far, and sets the tour's scene. */
  async #prepare({ locale = 'en', whenUnsure = 'ask', list }: Tour): Promise<void> {
    const state = await this.session.state();
    for (const { actionId } of state.running)
      await this.session.reportAction({ actionId, status: 'cancelled' });
    if (state.openWidgets.length > 0) await this.#perform(showWidgets([]));
    if (state.turn > 0) await this.session.reset();
    if (state.locale !== locale || state.policy.whenUnsure !== whenUnsure)
      await this.session.configure({ locale, policy: { ...state.policy, whenUnsure } });
    if (list) await this.session.showOptions(list);
  }

  /** It reads the state as the turn left it, so that a second try makes the same writes as the first. */
  async #actOn({ outcome, revision }: Turn, text: string, key: string): Promise<Outcome> {
    const steps = react(text, outcome, await this.session.state({ at: revision }));
    for (const [index, step] of steps.entries())
      await this.#perform(step, { idempotencyKey: `${key}-${index}` });
    return outcome;
  }

  #perform(step: HostStep, options?: WriteOptions): Promise<Turn> {
    switch (step.type) {
      case 'setScreen':
        return this.session.setScreen(step.body, options);
      case 'showOptions':
        return this.session.showOptions(step.body, options);
      case 'recordReply':
        return this.session.recordReply(step.body, options);
      case 'reportAction':
        return this.session.reportAction(step.body, options);
    }
  }
}
