import { CircleHelp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../ui/dialog.js';

const TERMS = {
  Host: 'Your product. It sends Whichone each message, shows the lists, and acts on the outcomes.',
  Turn: 'One message or click of the user’s, and what came of it.',
  Outcome: 'What the host is told to do: select, execute, show, ask, stop or pass.',
  Pass: 'Whichone leaves the message to the host, with the options that it mentions or might mean.',
  Rest: 'A further request that came with a pick, as in “the second one, and add a bag”.',
  'Chat list': 'The options that were last shown in the chat. There is one at a time.',
  Active: 'The chat list is on offer, and a position or a label selects from it.',
  'Soft-active': 'The list was just chosen from, and takes another pick for a few messages.',
  Paused: 'The user changed the subject. The list is kept for when they come back.',
  Lapsed: 'The list went unused for longer than the policy allows.',
  Closed: 'The user stopped, or turned the list down. “Back to the options” reopens it.',
  Widget: 'A list on screen outside the chat. It competes with the chat list for a message.',
  Catalog: 'What the host can open or run by name, such as “Dashboard”.',
  Fact: 'A price, time or other value of an option, by which “the cheapest” or “2pm” picks it.',
  Referent: 'Something used recently, which “it” or “again” can mean.',
  Grounding: 'Working out what a message refers to. A grounding set is one group of things that it could.',
  Floor: 'The host has the floor when it spoke last, so a message may be an answer to it.',
  Policy: 'The settings that say how long lists last, and whether to ask or pass when unsure.',
  Rule: 'The step that decided a turn. Its name is for diagnosis, and may change between releases.',
  Pack: 'The words and phrases of one language. The message’s locale chooses it.',
  Unresolved: 'The message seemed meant for a list, and Whichone could not work out which option.',
  Precision: 'Of the turns that someone has marked, the share that was marked right.',
  Replay: 'Deciding recorded turns again, to see what other rules or another policy would do.',
  Tenant: 'A customer of the host, whose sessions and users are kept apart from all others.',
};

export function Glossary(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button className="quiet" aria-label="Terms" onClick={() => setOpen(true)}>
        <CircleHelp /> <span className="wide-only">Terms</span>
      </button>
      <Dialog title="Terms" isWide isOpen={isOpen} onClose={() => setOpen(false)}>
        <dl className="glossary" tabIndex={0}>
          {isOpen &&
            Object.entries(TERMS).map(([term, meaning]) => (
              <div key={term}>
                <dt>{term}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
        </dl>
      </Dialog>
    </>
  );
}
