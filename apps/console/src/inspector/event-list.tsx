import type { SessionEvent } from '@whichone/client';
import type { ReactNode } from 'react';
import { Part } from '../ui/section.js';
import { JsonDetails } from './json-details.js';

export function EventList({ events }: { readonly events: readonly SessionEvent[] }): ReactNode {
  return (
    <Part title="Events" hint="what this turn added to the log">
      <div className="events">
        {events.map((event) => (
          <JsonDetails key={event.revision} value={event}>
            <code>{event.type}</code>
          </JsonDetails>
        ))}
      </div>
    </Part>
  );
}
