import type { ClickRequest, Policy, SessionClient, Turn } from '@whichone/client';
import { DEMO_CONFIG, type HostStep, react, showWidgets } from '@whichone/demo';
import { whichone } from '../api/access.js';
import { refreshSession } from '../api/session-queries.js';

/** Plays the product behind the chat: it sends the user's messages, and acts on the outcomes. */
export class DemoHost {
  /** The reports that will end slow actions, by action id. */
  readonly #endings = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(readonly sessionId: string) {}

  get #session(): SessionClient {
    return whichone().session(this.sessionId);
  }

  async start(): Promise<void> {
    await this.#session.configure({ ...DEMO_CONFIG, tags: { traffic: 'playground' } });
  }

  async say(text: string): Promise<void> {
    await this.#actOn(await this.#session.say(text), text);
  }

  async click(click: ClickRequest): Promise<void> {
    await this.#actOn(await this.#session.click(click), '');
  }

  async setOpen(widgetId: string, isOpen: boolean): Promise<void> {
    const others = (await this.#openWidgetIds()).filter((id) => id !== widgetId);
    await this.#perform(showWidgets(isOpen ? [...others, widgetId] : others));
  }

  async focus(widgetId: string | null): Promise<void> {
    await this.#perform(showWidgets(await this.#openWidgetIds(), widgetId));
  }

  async changePolicy(change: Partial<Policy>): Promise<void> {
    const { policy } = await this.#session.state();
    await this.#session.configure({ policy: { ...policy, ...change } });
  }

  /** Puts away whatever would keep a tour from going as it says. */
  async tidy(): Promise<void> {
    const { turn, openWidgets, running } = await this.#session.state();
    for (const { actionId } of running) {
      await this.#perform({ type: 'reportAction', body: { actionId, status: 'cancelled' } });
    }
    if (openWidgets.length > 0) await this.#perform(showWidgets([]));
    if (turn > 0) await this.#session.reset();
  }

  async #openWidgetIds(): Promise<string[]> {
    return (await this.#session.state()).openWidgets.map(({ id }) => id);
  }

  async #actOn({ outcome }: Turn, text: string): Promise<void> {
    for (const step of react(text, outcome, await this.#session.state())) await this.#perform(step);
  }

  async #perform(step: HostStep): Promise<void> {
    if (step.type === 'setScreen') await this.#session.setScreen(step.body);
    else if (step.type === 'showOptions') await this.#session.showOptions(step.body);
    else if (step.type === 'recordReply') await this.#session.recordReply(step.body);
    else await this.#report(step);
  }

  async #report({ body, afterMs }: Extract<HostStep, { type: 'reportAction' }>): Promise<void> {
    clearTimeout(this.#endings.get(body.actionId));
    if (afterMs === undefined) {
      await this.#session.reportAction(body);
      return;
    }
    // If the report fails, the refresh meets the same failure and shows it.
    const refresh = (): Promise<void> => refreshSession(this.sessionId);
    const end = (): void => void this.#session.reportAction(body).then(refresh, refresh);
    this.#endings.set(body.actionId, setTimeout(end, afterMs));
  }
}
