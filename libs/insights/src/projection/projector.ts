import { type Configuration, keyOfSession, type RecordedEvent, type SessionRef } from '@whichone/contract';
import { findEvent } from '@whichone/conversation';
import {
  damageOf,
  firstRevisionOf,
  isPurge,
  lastRevisionOf,
  type RecordedAppend,
  type SessionDamage,
} from '@whichone/engine';
import { canonicalLocale } from '../locale.js';
import { NO_ATTRIBUTE, tagSet } from '../storage/attributes.js';
import { appendCounts, Buckets, rollUpCounts } from '../storage/counts.js';
import { digestOf } from '../storage/digest.js';
import type { ReadModels } from '../storage/read-models.js';
import type { Counts } from '../tally.js';
import { lookBack } from './hindsight.js';
import { Lists } from './lists.js';
import { findSession, keyOf, placementOf, saveSession, type Session, startSession } from './session-row.js';
import { applyToTurn, judgeTurn, type Turn } from './turn-row.js';
import { Turns } from './turns.js';

const beginsTurn = ({ type }: RecordedEvent): boolean =>
  type === 'UtteranceReceived' || type === 'OptionClicked';
const isFeedback = ({ type }: RecordedEvent): boolean => type === 'FeedbackGiven';

/** Turns the appends of one batch into rows. It remembers nothing beyond its transaction. */
export class Projector {
  private readonly sessions = new Map<string, Session>();
  private readonly counted = new Buckets();
  private erased: Buckets | undefined;
  private readonly turns: Turns;
  private readonly lists: Lists;

  /** @param defaults those that the batch's sessions start from, by hash */
  constructor(
    private readonly models: ReadModels,
    private readonly defaults: ReadonlyMap<string, Configuration>,
  ) {
    this.turns = new Turns(models, this.counted);
    this.lists = new Lists(models, this.counted);
  }

  apply(append: RecordedAppend): void {
    if (isPurge(append)) {
      this.purge(append);
      return;
    }
    const known = this.find(append);
    const revision = known ? known.revision + 1 : 0;
    // A session that expired starts again at any revision.
    const isNext = known ? firstRevisionOf(append) === revision : append.events[0]?.type === 'SessionStarted';
    if (!isNext) this.setAside(damageOf(append.key, revision, 'some of its events are missing'));

    for (const { userId } of this.configurationsIn(append)) this.noteUser(append, userId);
    if (isNext && (known ?? !this.isSetAside(append))) this.project(known ?? this.start(append), append);
  }

  /** Takes a session out until it is purged. Only the digests of its users stay, so that erasing one reaches it. */
  setAside(damage: SessionDamage): void {
    if (this.isSetAside(damage)) return;
    this.drop(damage);
    this.models.sql.run(
      'INSERT INTO damaged_sessions (name, tenant, revision, cause) VALUES (?, ?, ?, ?)',
      ...[...keyOf(damage), damage.revision, damage.cause],
    );
  }

  /** @returns what the batch adds to the totals, which an erasure never lowers */
  save(): Counts {
    const { sql, texts } = this.models;
    this.turns.save();
    for (const session of this.sessions.values()) saveSession(sql, session);
    texts.save();
    const added = appendCounts(sql, this.counted);
    if (this.erased) {
      appendCounts(sql, this.erased);
      // No bucket may go on naming tags that are gone.
      rollUpCounts(sql);
    }
    return added;
  }

  private project(session: Session, append: RecordedAppend): void {
    const { envelope, events } = append;
    const at = Date.parse(envelope.at);
    session.revision = lastRevisionOf(append);
    session.writtenAt = Math.max(session.writtenAt, at);
    if (!events.every(isFeedback)) session.activeAt = Math.max(session.activeAt, at);
    for (const configuration of this.configurationsIn(append)) this.configure(session, configuration);

    const completed = findEvent(events, 'TurnCompleted');
    const turn = events.some(beginsTurn)
      ? this.begin(session, at, append)
      : completed && this.turns.edit(session.id, envelope.turn);
    if (turn) {
      for (const event of events) applyToTurn(turn, event);
      session.locale = turn.row.locale;
    }

    for (const event of events) {
      this.lists.apply(session, event, turn ? envelope.turn : null);
      if (event.type === 'OptionsShown' && session.memory.pick) session.memory.pick.isFresh = false;
      if (event.type === 'FeedbackGiven') {
        const judged = this.turns.edit(session.id, event.data.turn);
        if (judged) judgeTurn(judged, event.data);
      }
    }
    if (completed) {
      const { outcome, corrects } = completed;
      const questionEnd = findEvent(events, 'QuestionEnded')?.reason;
      lookBack(this.turns, session, { turn: envelope.turn, outcome, corrects, questionEnd });
    }
  }

  private begin(session: Session, at: number, { envelope, events }: RecordedAppend): Turn {
    session.turns += 1;
    // A click has no language of its own.
    if (findEvent(events, 'UtteranceReceived')) session.locale = session.memory.configuredLocale;
    return this.turns.add(placementOf(session, at), envelope.turn);
  }

  private configurationsIn({ events }: RecordedAppend): Configuration[] {
    const started = findEvent(events, 'SessionStarted');
    const given = [
      started && this.defaults.get(started.defaultsHash),
      findEvent(events, 'SessionConfigured'),
    ];
    return given.filter((configuration) => configuration !== undefined);
  }

  private configure(session: Session, { userId, tags, locale }: Configuration): void {
    const { attributes } = this.models;
    const { memory } = session;
    if (tags !== undefined) session.tags = attributes.hold(tagSet(tags, session.tenant), memory.attributes);
    if (locale !== undefined) session.locale = memory.configuredLocale = canonicalLocale(locale);
    if (userId === undefined) return;
    const isFirst = session.user === NO_ATTRIBUTE;
    session.user = attributes.hold({ kind: 'user', value: userId }, memory.attributes);
    if (isFirst) this.attributeEarlierRows(session);
  }

  /** People often say a few things before they log in. */
  private attributeEarlierRows({ id, user, turns, memory }: Session): void {
    if (turns > 0) this.turns.save();
    for (const table of ['turns', 'lists'])
      this.models.sql.run(`UPDATE ${table} SET user = ? WHERE session = ?`, user, id);
    memory.list &&= { ...memory.list, user };
  }

  private noteUser(ref: SessionRef, userId: string | undefined): void {
    if (userId !== undefined)
      this.models.sql.run('REPLACE INTO session_users VALUES (?, ?, ?)', ...keyOf(ref), digestOf(userId));
  }

  private find(ref: SessionRef): Session | undefined {
    const key = keyOfSession(ref);
    const session = this.sessions.get(key) ?? findSession(this.models.sql, ref);
    if (session) this.sessions.set(key, session);
    return session;
  }

  private start(append: RecordedAppend): Session {
    const session = startSession(this.models.sql, append, Date.parse(append.envelope.at));
    this.sessions.set(keyOfSession(append), session);
    return session;
  }

  private isSetAside(ref: SessionRef): boolean {
    const where = 'name = ? AND tenant = ?';
    return this.models.sql.get(`SELECT 1 FROM damaged_sessions WHERE ${where}`, ...keyOf(ref)) !== undefined;
  }

  private purge(append: RecordedAppend): void {
    const { sql } = this.models;
    this.drop(append);
    sql.run('DELETE FROM session_users WHERE name = ? AND tenant = ?', ...keyOf(append));
    sql.run(
      'DELETE FROM damaged_sessions WHERE name = ? AND tenant = ? AND revision < ?',
      ...[...keyOf(append), firstRevisionOf(append)],
    );
  }

  private drop(ref: SessionRef): void {
    const session = this.find(ref);
    if (!session) return;
    this.sessions.delete(keyOfSession(ref));
    this.erased ??= new Buckets();
    this.turns.erase(session.id, this.erased);
    this.lists.erase(session.id, this.erased);
    for (const attribute of session.memory.attributes) this.models.attributes.release(attribute);
    this.models.sql.run('DELETE FROM sessions WHERE id = ?', session.id);
    this.models.noteErasure();
  }
}
