import type { CallScript, ModelScript, Write } from '@whichone/contract';
import type { ProblemError, Session, Turn } from '@whichone/core';
import { type Mismatch, mismatchOf } from './expectation.js';
import type { Scenario, Step } from './scenario.js';
import { type Respond, ScriptedModel } from './scripted-model.js';
import type { Direction, Venue } from './venue.js';

const START = Date.parse('2026-01-01T00:00:00Z');

export class StepFailed extends Error {
  constructor(
    readonly step: Step,
    readonly mismatch: Mismatch,
  ) {
    super(`step ${step.number} failed`);
  }
}

interface PendingCall {
  readonly step: Step;
  readonly turn: Promise<Turn>;
  readonly respond: Respond;
  /** The session's revision when the call began. */
  readonly revision: number;
}

/** A real session, with a model and a clock that do as the steps say. */
export class Stage {
  private readonly model = new ScriptedModel();
  private readonly venue: Venue;
  private clock = START;
  private pillsId?: string;
  private pending?: PendingCall;

  constructor({ defaults, steps }: Scenario, venueFor: (direction: Direction) => Venue) {
    const model = steps.some(({ action }) => 'llm' in action) ? this.model : undefined;
    this.venue = venueFor({ defaults, now: () => this.clock, model });
  }

  /** @throws StepFailed */
  async play(step: Step): Promise<void> {
    const { action } = step;
    switch (action.kind) {
      case 'wait':
        this.clock += action.ms;
        return;
      case 'setClock':
        this.clock = action.at;
        return;
      case 'answer':
        return this.answer(step, action.script);
      case 'write':
        return this.write(step, action.write, action.llm);
      case 'clickPill':
        if (this.pillsId === undefined) throw failure(step, 'pills to click', 'none so far');
        return this.write(step, { type: 'click', body: { listId: this.pillsId, optionId: action.optionId } });
    }
  }

  /** An expectation that was never checked must not count as met. */
  assertNothingAwaited(): void {
    const step = this.pending?.step;
    if (step && Object.keys(step.expect).length > 0)
      throw failure(step, 'an outcome', 'a call that never ended');
  }

  async close(): Promise<void> {
    this.pending?.respond('abandoned');
    await this.venue.close();
  }

  private async write(step: Step, write: Write, llm?: ModelScript): Promise<void> {
    const script = llm === 'off' ? undefined : llm;
    const called = this.model.nextCall();
    const { session, withoutModel } = this.venue;
    const turn = send(llm === 'off' ? withoutModel : session, write).catch((error: unknown) => {
      const { problem } = error as Partial<ProblemError>;
      throw problem && problem.status < 500
        ? failure(step, 'the request to be accepted', problem.detail)
        : error;
    });
    const first = await Promise.race([turn, called]);

    if (typeof first !== 'function') {
      await this.checkPendingIfOvertaken();
      if (script !== undefined) throw failure(step, 'a call to the model', `none; ${first.rule} decided`);
      return this.check(step, first);
    }
    const overtaken = this.pending;
    this.pending = { step, turn, respond: first, revision: (await session.state()).revision };
    if (overtaken) await this.check(overtaken.step, await overtaken.turn);
    if (script === undefined) throw failure(step, 'no call to the model, as the step has no llm', 'a call');
    if (script !== 'pending') await this.endCall(this.pending, script);
  }

  private async answer(step: Step, script: CallScript): Promise<void> {
    if (!this.pending) throw failure(step, 'a pending call to answer', 'none');
    await this.check(step, await this.endCall(this.pending, script));
  }

  private async endCall(call: PendingCall, script: CallScript): Promise<Turn> {
    call.respond(script);
    this.pending = undefined;
    const turn = await call.turn;
    await this.check(call.step, turn);
    return turn;
  }

  private async checkPendingIfOvertaken(): Promise<void> {
    if (!this.pending) return;
    for await (const { type } of this.venue.session.events({ after: this.pending.revision })) {
      if (type !== 'TurnCompleted') continue;
      await this.endCall(this.pending, 'superseded');
      return;
    }
  }

  private async check(step: Step, turn: Turn): Promise<void> {
    this.pillsId = turn.pills?.listId ?? this.pillsId;
    const state = 'list' in step.expect ? await this.venue.session.state() : undefined;
    const mismatch = mismatchOf(step.expect, { ...turn, list: state?.list?.status ?? null });
    if (mismatch) throw new StepFailed(step, mismatch);
  }
}

/** A session has a method for each type of write, which takes its body. */
function send(session: Session, { type, body }: Write): Promise<Turn> {
  if (type === 'reset') return session.reset();
  if (type === 'changeTags') return session.changeTags(body.tags);
  return session[type](body as never);
}

function failure(step: Step, wanted: string, got: string): StepFailed {
  return new StepFailed(step, { wanted, got });
}
