import type { Configuration } from '@whichone/conversation';
import { lastRevisionOf, type RecordedAppend, type RecordedEvent } from '@whichone/engine';
import { tagsLabel } from '../storage/labels.js';
import type { ReadModels } from '../storage/read-models.js';
import type { Placed } from '../storage/schema.js';
import { listAfter } from './list-row.js';
import { Rows } from './rows.js';
import { findSession, saveSession, type Session, startSession } from './session-row.js';
import type { Counts } from './tally.js';
import { applyToTurn, newTurn, type Turn } from './turn-row.js';

const beginsTurn = ({ type }: RecordedEvent): boolean =>
  type === 'UtteranceReceived' || type === 'OptionClicked';
const endsTurn = ({ type }: RecordedEvent): boolean => type === 'TurnCompleted';
const purges = ({ type }: RecordedEvent): boolean => type === 'SessionErased' || type === 'SessionExpired';

/** Turns the appends of one batch into rows. It remembers nothing beyond its transaction. */
export class Projector {
  private readonly sessions = new Map<string, Session>();
  private readonly rows: Rows;

  /** @param defaults those that the batch's sessions start from, by hash */
  constructor(
    private readonly models: ReadModels,
    private readonly defaults: ReadonlyMap<string, Configuration>,
  ) {
    this.rows = new Rows(models);
  }

  apply(append: RecordedAppend): void {
    const { sessionId, envelope, events } = append;
    const known = this.sessions.get(sessionId) ?? findSession(this.models.sql, sessionId);
    if (events.some(purges)) {
      if (known) this.rows.erase(known);
      this.sessions.delete(sessionId);
      return;
    }

    const at = Date.parse(envelope.at);
    const session = known ?? startSession(this.models.sql, sessionId, at);
    this.sessions.set(sessionId, session);
    session.lastAt = Math.max(session.lastAt, at);
    session.revision = lastRevisionOf(append);

    const begins = events.some(beginsTurn);
    const turn = begins || events.some(endsTurn) ? envelope.turn : null;
    for (const event of events) {
      this.applyToSession(session, event);
      this.applyToList(session, event, at, turn);
    }

    const applyAll = (to: Turn): void => events.forEach((event) => applyToTurn(to, event));
    if (begins) {
      const begun = newTurn(placeOf(session, at), envelope.turn);
      applyAll(begun);
      this.rows.addTurn(begun);
      session.turns += 1;
    } else if (turn !== null) {
      this.rows.changeTurn(session, turn, applyAll);
    }
  }

  /** @returns what the batch adds to the totals */
  save(): Counts {
    for (const session of this.sessions.values()) saveSession(this.models.sql, session);
    return this.rows.save();
  }

  private applyToSession(session: Session, event: RecordedEvent): void {
    switch (event.type) {
      case 'SessionStarted':
        this.label(session, this.defaults.get(event.data.defaultsHash) ?? {});
        break;
      case 'SessionConfigured':
        this.label(session, event.data);
        break;
      case 'FeedbackGiven':
        this.rows.changeTurn(session, event.data.turn, ({ row, words }) => {
          row.verdict = event.data.verdict === 'none' ? null : event.data.verdict;
          words.expectedOptionId = event.data.expectedOptionId;
        });
        break;
      case 'TurnCompleted':
        if (event.data.corrects !== undefined)
          this.rows.changeTurn(session, event.data.corrects, ({ row }) => (row.corrected = 1));
        break;
      default:
    }
  }

  private applyToList(session: Session, event: RecordedEvent, at: number, turn: number | null): void {
    const { memory } = session;
    const before = memory.list;
    if (event.type === 'OptionsShown') {
      memory.list = { ...placeOf(session, at), revision: event.revision, ending: 'abandoned', turn };
      this.rows.putList(memory.list);
    } else if (event.type === 'ListDropped') {
      memory.list = undefined;
    } else if (before) {
      memory.list = listAfter(before, event, turn);
      if (memory.list !== before) this.rows.putList(memory.list, before);
    }
  }

  private label(session: Session, { userId, tags }: Configuration): void {
    const { labels } = this.models;
    if (userId !== undefined)
      session.user = labels.hold({ kind: 'user', value: userId }, session.memory.labels);
    if (tags !== undefined) session.tags = labels.hold(tagsLabel(tags), session.memory.labels);
  }
}

const placeOf = ({ id, user, tags }: Session, at: number): Placed => ({ at, session: id, user, tags });
