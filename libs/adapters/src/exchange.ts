import type { Option, StopOutcome, Turn, UtteranceRequest } from '@whichone/client';
import { v4 as uuid } from 'uuid';
import { Action, endOf, isOurAction, pastOf } from './actions.js';
import { HINT_AFTER_STOP, hintAfterPick, hintOfPass } from './hint.js';
import type { Choice, Host, Note, Session } from './host.js';
import { Link } from './link.js';
import { type OptionReaders, record, type Reply } from './reply.js';

/** What the agent is to answer. With neither field, it is the user's message as it stands. */
export interface Task {
  /** Only these words of the message are left to answer. */
  readonly rest?: string;
  /** To be put after the user's words. */
  readonly hint?: string;
}

/** One message's side of an agent framework. */
export interface Framework {
  /** Missing if there are no new words of the user's, as when the agent goes on after an approval. */
  readonly message?: UtteranceRequest;
  /** The reply before it, if Whichone missed that. */
  readonly missedReply?: Reply;
  /** The user asks for another answer to a message that has had one. */
  readonly regenerate?: boolean;
  /** Shows the user words that are not the agent's. */
  speak(text: string): void;
  /** Shows the user the agent's answer, and throws if there is no whole one. */
  runAgent(task: Task, stop: AbortSignal): Promise<Reply>;
}

type StepKind = 'pick' | 'agent';

/** Answers one message, in the order that every framework needs. */
export class Exchange {
  private readonly link: Link;
  private turn: Turn | undefined;
  private missed = false;

  constructor(
    session: Session,
    private readonly host: Host & { readonly options?: OptionReaders },
    private readonly framework: Framework,
  ) {
    this.link = new Link(session, host);
  }

  get note(): Note {
    const { turn, link, missed } = this;
    return { outcome: turn?.outcome ?? null, pills: missed ? null : (link.lastTurn?.pills ?? null), missed };
  }

  /** Throws only what the host's handlers or its agent throw. */
  async answer(): Promise<void> {
    const { message } = this.framework;
    await this.catchUp();
    if (message && !this.missed) {
      this.turn = await this.link.write((session, call) => session.say(message, call));
      this.missed = this.turn === undefined;
    }
    const task = this.turn ? await this.settle(this.turn) : {};
    if (task) await this.step('agent', (stop) => this.framework.runAgent(task, stop));
  }

  /** The list that Whichone holds may have been replaced while it was away, and must not be picked from. */
  private async catchUp(): Promise<void> {
    const { missedReply, message } = this.framework;
    if (!missedReply) return;
    const key = `adapter:${encodeURIComponent(message?.messageId ?? uuid()).slice(-200)}`;
    const reset = await this.link.write((session, call) => session.reset({ ...call, idempotencyKey: key }));
    this.missed = reset === undefined;
    await record(this.link, missedReply, this.host.options, { key });
  }

  /** Does what the outcome asks, and gives what is left for the agent. */
  private async settle(turn: Turn): Promise<Task | undefined> {
    const { outcome, reply, pills } = turn;
    switch (outcome.kind) {
      case 'pass':
        return { hint: hintOfPass(outcome) };
      case 'select':
      case 'select_many':
      case 'execute':
        return this.pick(outcome);
      case 'stop':
        return this.stop(turn, outcome);
      case 'show':
        this.speak([reply, ...(pills?.options.map(({ label }) => `- ${label}`) ?? [])].join('\n'));
        return undefined;
      case 'ask':
      case 'noted':
      case 'superseded':
        this.speak(reply);
        return undefined;
    }
  }

  private async pick(outcome: Choice['outcome']): Promise<Task | undefined> {
    const options = optionsOf(outcome);
    const isDone = await this.step('pick', async (signal) => {
      const text = await this.host.onPick({ option: options[0] as Option, options, outcome, signal });
      this.speak(text);
      return { text, toolResults: [] };
    });
    return isDone && outcome.rest ? { rest: outcome.rest, hint: hintAfterPick(options) } : undefined;
  }

  private async stop(turn: Turn, { actionId, rest }: StopOutcome): Promise<Task | undefined> {
    let ended: string | undefined;
    if (actionId !== undefined && isOurAction(actionId)) ended = await endOf(this.link, actionId, turn);
    else if (actionId !== undefined) await this.host.onStop?.(actionId);
    this.speak(ended ?? turn.reply);
    return rest ? { rest, hint: HINT_AFTER_STOP } : undefined;
  }

  /** Does `work` once for a message, however often and wherever that arrives, and says whether it is done. */
  private async step(kind: StepKind, work: (stop: AbortSignal) => Promise<Reply>): Promise<boolean> {
    const isFresh = kind === 'agent' && this.framework.regenerate;
    const step = `${kind}:${(!isFresh && this.turn?.events[0]?.commandId) || uuid()}`;
    for (let failures = 0; ;) {
      const action = new Action(this.link, step);
      if (await action.begin(failures)) return this.perform(kind, action, step, work);
      const past = await pastOf(this.link, step, this.turn?.revision ?? -1);
      if (past.failures <= failures) {
        this.speak(past.text);
        return past.isDone;
      }
      ({ failures } = past);
    }
  }

  private async perform(
    kind: StepKind,
    action: Action,
    messageId: string,
    work: (stop: AbortSignal) => Promise<Reply>,
  ): Promise<boolean> {
    let reply: Reply;
    try {
      reply = await work(action.signal);
    } catch (error) {
      // Half an answer of the agent's may have shown half a list.
      if (kind === 'agent' && !(await this.link.write((session, call) => session.reset(call))))
        this.missed = true;
      await action.end(action.signal.aborted ? 'cancelled' : 'failed');
      if (action.signal.aborted) return false;
      throw error;
    }
    if (!(await record(this.link, reply, this.host.options, { messageId }))) this.missed = true;
    await action.end('done');
    return !action.signal.aborted;
  }

  private speak(text: string | null | undefined): void {
    if (text?.trim()) this.framework.speak(text.trim());
  }
}

function optionsOf(outcome: Choice['outcome']): readonly Option[] {
  if (outcome.kind === 'select_many') return outcome.options;
  return [outcome.kind === 'select' ? outcome.option : outcome.action.target];
}
