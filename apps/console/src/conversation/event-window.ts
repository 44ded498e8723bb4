import type { SessionClient, SessionEvent, SessionState } from '@whichone/client';

/** In events. A window on the tail starts half full, which leaves room for a live session to grow. */
const SPAN = 600;
const HALF = SPAN / 2;
/** How near a search for a turn has to come. */
const NEAR = 100;

export interface Slice {
  readonly events: readonly SessionEvent[];
  readonly hasEarlier: boolean;
  readonly hasLater: boolean;
}

type Source = Pick<SessionClient, 'events'>;
type Head = Pick<SessionState, 'revision' | 'turn'>;

/** A bounded run of a session's events, so that a long session costs no more to look at than a short one. */
export class EventWindow {
  #events: readonly SessionEvent[] = [];
  #from = 0;

  constructor(private readonly source: Source) {}

  /** Moves only if it must, and fetches only what it lacks. With no `turn`, it shows the tail. */
  async show(head: Head, turn: number | undefined, signal?: AbortSignal): Promise<Slice> {
    const from = Math.max(0, await this.#startFor(head, turn, signal));
    const to = Math.min(head.revision, from + SPAN - 1);
    const held = from < this.#from ? [] : this.#events.filter(({ revision }) => revision >= from);
    const events = [...held, ...(await this.#read((held.at(-1)?.revision ?? from - 1) + 1, to, signal))];
    signal?.throwIfAborted();
    this.#events = events;
    this.#from = from;
    return { events, hasEarlier: !beginsStream(events[0], from), hasLater: to < head.revision };
  }

  async #startFor(head: Head, turn: number | undefined, signal?: AbortSignal): Promise<number> {
    const holdsTail = this.#events.length > 0 && head.revision < this.#from + SPAN;
    if (turn === undefined) return holdsTail ? this.#from : head.revision - HALF + 1;
    const first = this.#events[0];
    const holdsStart = first !== undefined && (first.turn < turn || beginsStream(first, this.#from));
    const holdsEnd = holdsTail || turn < (this.#events.at(-1)?.turn ?? 0);
    return holdsStart && holdsEnd ? this.#from : (await this.#locate(head, turn, signal)) - HALF;
  }

  /** A revision shortly before the turn, by bisection: turns never fall as revisions rise. */
  async #locate(head: Head, turn: number, signal?: AbortSignal): Promise<number> {
    let [low, high] = [0, head.revision];
    while (high - low > NEAR) {
      const middle = Math.floor((low + high) / 2);
      const { value: event } = await this.source.events({ after: middle - 1, limit: 1, signal }).next();
      if (event && (event.turn < turn || beginsStream(event, middle))) low = event.revision;
      else high = middle;
    }
    return low;
  }

  async #read(from: number, to: number, signal?: AbortSignal): Promise<SessionEvent[]> {
    const events: SessionEvent[] = [];
    if (from > to) return events;
    for await (const event of this.source.events({ after: from - 1, limit: to - from + 1, signal })) {
      if (event.revision <= to) events.push(event);
      if (event.revision >= to) break;
    }
    return events;
  }
}

/** After a purge, a stream begins later than revision 0. */
function beginsStream(first: SessionEvent | undefined, from: number): boolean {
  return first === undefined || from === 0 || first.revision > from;
}
