import { type EventData, isEvent, type Pills, type SessionEvent } from '@whichone/client';
import { type Explanation, explainTurn, pickedIn } from '@whichone/explain';
import type { Slice } from './event-window.js';

/** One write: a turn of the user's, or something that the host did. */
export interface Entry {
  readonly id: string;
  readonly at: string;
  readonly events: readonly SessionEvent[];
  /** The revisions at which to read the state. `before` is `null` at the start of a session. */
  readonly before: number | null;
  readonly after: number;
  /** The options that it put in the chat. */
  readonly offered?: Pills & { readonly firstNumber?: number };
  readonly turn?: UserTurn;
}

export interface UserTurn {
  readonly number: number;
  /** What was typed, or the label of what was clicked. */
  readonly text: string;
  readonly isClick: boolean;
  /** Missing while the model is thinking. */
  readonly decision?: EventData['TurnCompleted'];
  readonly explanation?: Explanation;
}

export type TurnEntry = Entry & { readonly turn: UserTurn };

export const isTurn = (entry: Entry): entry is TurnEntry => entry.turn !== undefined;

export const headlineOfTurn = ({ explanation }: UserTurn): string =>
  explanation?.headline ?? 'Waiting for the model';

export function dataOf<Type extends keyof EventData>(
  events: readonly SessionEvent[],
  type: Type,
): EventData[Type] | undefined {
  return events.find((event) => isEvent(event, type))?.data;
}

/** Leaves out the writes at the edges, which the slice may have cut. */
export function entriesOf({ events, hasEarlier, hasLater }: Slice): Entry[] {
  const writes = new Map<string, [SessionEvent, ...SessionEvent[]]>();
  for (const event of events) {
    const write = writes.get(event.commandId);
    if (write) write.push(event);
    else writes.set(event.commandId, [event]);
  }

  let lastOffered: Pills | undefined;
  const entries = [...writes].map(([id, write]): Entry => {
    const [first] = write;
    const turn = turnOf(write, lastOffered);
    const offered = dataOf(write, 'OptionsShown') ?? dataOf(write, 'QuestionAsked')?.pills;
    lastOffered = offered ?? lastOffered;
    const before = first === events[0] ? null : first.revision - 1;
    return {
      id,
      at: first.at,
      events: write,
      before,
      after: (write.at(-1) ?? first).revision,
      offered,
      turn,
    };
  });
  return entries.slice(hasEarlier ? 1 : 0, hasLater ? -1 : undefined);
}

function turnOf(write: readonly SessionEvent[], lastOffered: Pills | undefined): UserTurn | undefined {
  const decision = dataOf(write, 'TurnCompleted');
  const explanation = explainTurn(write);
  for (const event of write) {
    const number = event.turn;
    if (isEvent(event, 'UtteranceReceived'))
      return { number, text: event.data.text, isClick: false, decision, explanation };
    if (isEvent(event, 'OptionClicked')) {
      const { listId, optionId } = event.data;
      const selected = decision ? pickedIn(decision.outcome) : [];
      const known = lastOffered?.listId === listId ? lastOffered.options : selected;
      return {
        number,
        text: known.find(({ id }) => id === optionId)?.label ?? optionId,
        isClick: true,
        decision,
        explanation,
      };
    }
  }
  return undefined;
}
