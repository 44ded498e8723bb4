import { isEvent, type SessionEvent } from '@whichone/client';
import { lookUp } from '@whichone/explain';
import type { ReactNode } from 'react';
import { counted } from '../ui/format.js';
import { Bubble } from './bubble.js';
import { dataOf } from './entries.js';

const NOTES = {
  SessionConfigured: 'The host configured the session',
  SessionReset: 'The conversation was reset',
  SessionExpired: 'Earlier turns were purged for being idle',
  FocusChanged: 'The focus moved',
};

function noteOn(event: SessionEvent): string | undefined {
  if (isEvent(event, 'ScreenChanged')) return `${counted(event.data.widgets.length, 'widget')} on screen`;
  if (isEvent(event, 'ActionReported')) {
    return `${event.data.target?.label ?? 'The action'}: ${event.data.status}`;
  }
  return lookUp(NOTES, event.type);
}

/** A write of the host's: what it said, and a note of anything else. A verdict is no part of the chat. */
export function HostLines({ events }: { readonly events: readonly SessionEvent[] }): ReactNode {
  const note = events.map(noteOn).find(Boolean);
  const said = dataOf(events, 'HostReplied')?.text ?? dataOf(events, 'OptionsShown')?.prompt;
  const reply = dataOf(events, 'ActionReported')?.reply;
  return (
    <>
      {note && <p className="note">{note}</p>}
      {said && <Bubble speaker="Host" text={said} />}
      {reply && <Bubble speaker="Whichone" text={reply} />}
    </>
  );
}
