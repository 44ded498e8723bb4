import type { ReactNode } from 'react';
import { Facts } from '../inspector/facts.js';
import { OutcomeBadge } from '../ui/outcome-badge.js';
import { Card } from '../ui/section.js';

const OUTCOMES = {
  select: 'The user chose one option of a list.',
  select_many: 'They chose several, from a list that allows it.',
  execute: 'They asked for something in the catalog.',
  show: 'There are options to put in the chat.',
  ask: 'Acting would be a guess, so it asks.',
  stop: 'They want to stop, and it is clear what.',
  pass: 'It is something else, for your own agent.',
};

/** Holds the inspector's place until there is a turn to inspect. */
export function Introduction(): ReactNode {
  return (
    <Card className="inspector" title="Which one did they mean?">
      <p>
        “The second one” could point at the list in the chat, a list from three messages ago, or a widget
        beside the chat. Your product, the <em>host</em>, sends Whichone each message, and gets one outcome
        back:
      </p>
      <Facts
        facts={Object.entries(OUTCOMES).map(([kind, meaning]) => [<OutcomeBadge kind={kind} />, meaning])}
      />
      <p className="muted">
        Send a message, and this panel shows how each word was read, the lists that competed and what changed.
      </p>
    </Card>
  );
}
