import type { SessionKey, Write } from '@whichone/contract';
import type { CallResult, Context, Defaults } from '@whichone/conversation';
import { v4 as uuid } from 'uuid';
import { ErasedSession } from '../errors.js';
import { fingerprintOf, receiptFor, requestHashOf } from '../loading/receipts.js';
import type { Session } from '../loading/session.js';
import type { SessionDefaults } from '../loading/session-defaults.js';
import type { SessionRepository } from '../loading/session-repository.js';
import { DamagedSession } from '../log/damage.js';
import type { LiveFeed } from '../log/live-feed.js';
import type { SessionLog } from '../log/session-log.js';
import type { GroundingModel } from '../ports/index.js';
import { asking, finishTurn, type OpenTurn, outwaiting } from './model-turn.js';
import { stepOfPurge, stepsOfSettlement, stepsOfWrite } from './steps.js';
import { type Decide, type Transaction, Transactor } from './transactor.js';
import { recallTurn, type Turn, turnOf } from './turn.js';
import { WriteQueue } from './write-queue.js';

const TRACEPARENT = /^(?!ff)[\da-f]{2}-(?!0{32})[\da-f]{32}-(?!0{16})[\da-f]{16}-[\da-f]{2}$/;

export interface WriteOptions {
  readonly idempotencyKey?: string;
  /** Even if it changes nothing, as a write with a key is. */
  readonly isAlwaysRecorded?: boolean;
  /** W3C Trace Context has a malformed one ignored: broken tracing must not break the chat. */
  readonly traceparent?: string;
  /** `performance.now()` when the request arrived. */
  readonly receivedAt?: number;
  /** The size of the request, which counts against the bound on waiting writes. */
  readonly bytes?: number;
}

/** Every way of changing a session, each as a decision for the transactor. */
export class SessionWriter {
  private readonly queue = new WriteQueue();
  private readonly transactor: Transactor;
  /** Under load, several writes share a millisecond. */
  private lastTime = { ms: NaN, text: '' };

  constructor(
    private readonly log: SessionLog,
    repository: SessionRepository,
    private readonly defaults: SessionDefaults,
    private readonly feed: LiveFeed,
    private readonly model: GroundingModel | undefined,
    private readonly now: () => number,
    private readonly languages: Context['languages'],
  ) {
    this.transactor = new Transactor(log, repository);
  }

  /** A write is one append, or two around a call to the model. A repeat is answered from the log. */
  async write(id: SessionKey, write: Write, options: WriteOptions): Promise<Turn> {
    this.queue.assertRoom(id);
    const {
      idempotencyKey: key,
      isAlwaysRecorded = key !== undefined,
      receivedAt = performance.now(),
      bytes,
    } = options;
    const commandId = uuid();
    const idempotency = key === undefined ? undefined : { key, requestHash: requestHashOf(write) };
    const traceparent = TRACEPARENT.exec(options.traceparent ?? '')?.[0];
    const origin = { commandId, traceparent, idempotency, isAlwaysRecorded };
    const identity = { key, message: write.type === 'say' ? fingerprintOf(write.body) : undefined };

    const decide: Decide = async (session) => {
      if (receiptFor(session.receipts, identity)) return [];
      const context = this.contextOf(await this.defaults.of(session), commandId, receivedAt);
      return stepsOfWrite(session, write, origin, context);
    };
    const { session, steps } = await this.transact(id, decide, bytes);

    const own = steps.find(({ append }) => append.envelope.commandId === commandId);
    const receipt = own ? undefined : receiptFor(session.receipts, identity);
    const turn = receipt
      ? await recallTurn(this.log, session, receipt, idempotency)
      : turnOf(session, own?.append.events ?? []);

    const { call } = session.state;
    const awaitsModel = call && call.callId === turn.events[0]?.commandId;
    return awaitsModel ? this.finish({ session, call, events: turn.events }, commandId, receivedAt) : turn;
  }

  async erase(id: SessionKey): Promise<void> {
    const decide: Decide = (session) => [stepOfPurge(session, 'SessionErased', this.timestamp())];
    try {
      await this.transact(id, decide);
    } catch (error) {
      if (!(error instanceof DamagedSession)) throw error;
      await this.queue.run(id, 0, () => this.transactor.transactUnread(id, decide));
      this.feed.wake(id);
    }
  }

  async expire(id: SessionKey, expectedRevision: number): Promise<boolean> {
    const isIdle = ({ state }: Session): boolean =>
      state.revision === expectedRevision && state.defaultsHash !== null;
    try {
      const { steps } = await this.transact(id, (session) =>
        isIdle(session) ? [stepOfPurge(session, 'SessionExpired', this.timestamp())] : [],
      );
      return steps.length > 0;
    } catch (error) {
      if (error instanceof ErasedSession) return false;
      throw error;
    }
  }

  private finish(turn: OpenTurn, commandId: string, receivedAt: number): Promise<Turn> {
    const { callId } = turn.call;
    const resolver =
      this.model && callId === commandId ? asking(this.model, turn) : outwaiting(turn, this.now());
    const settle = (result: CallResult): Promise<unknown> =>
      this.transact(turn.session.id, async (session) => {
        const context = this.contextOf(await this.defaults.of(session), commandId, receivedAt);
        return stepsOfSettlement(session, { type: 'settleCall', body: { callId, result } }, context);
      });
    return finishTurn(this.feed, turn, resolver, settle);
  }

  private async transact(id: SessionKey, decide: Decide, bytes = 0): Promise<Transaction> {
    const unlessErased: Decide = (session) => {
      if (session.state.isErased) throw new ErasedSession(id);
      return decide(session);
    };
    const transaction = await this.queue.run(id, bytes, () => this.transactor.transact(id, unlessErased));
    this.feed.wake(id);
    return transaction;
  }

  private contextOf(defaults: Defaults, commandId: string, receivedAt: number): Context {
    return {
      commandId,
      defaults,
      at: this.timestamp(),
      elapsedMs: Math.round((performance.now() - receivedAt) * 100) / 100,
      model: this.model?.profile ?? null,
      languages: this.languages,
    };
  }

  private timestamp(): string {
    const ms = this.now();
    if (ms !== this.lastTime.ms) this.lastTime = { ms, text: new Date(ms).toISOString() };
    return this.lastTime.text;
  }
}
