import { type ReactNode, useRef } from 'react';
import { Link } from 'react-router';
import { useStore } from '../api/store.js';
import { OptionChips } from '../conversation/option-chips.js';
import { Transcript } from '../conversation/transcript.js';
import { sessionLink } from '../ui/links.js';
import { Card } from '../ui/section.js';
import { Empty } from '../ui/states.js';
import { StatusBadge } from '../ui/status-badge.js';
import { Composer } from './composer.js';
import { outbox, type View } from './conversation.js';
import type { Act } from './errands.js';
import { Guide } from './guide.js';
import { LanguageSwitch } from './language-switch.js';
import { Unsent } from './unsent.js';

interface Props {
  readonly view: View | undefined;
  readonly selected: number | undefined;
  readonly isAtEnd: boolean;
  readonly onSelect: (turn: number) => void;
  readonly act: Act;
}

export function Chat({ view, act, isAtEnd, ...position }: Props): ReactNode {
  const { state, entries = [] } = view ?? {};
  const errands = useStore(outbox.errands);
  const failure = useStore(outbox.failure);
  const input = useRef<HTMLInputElement>(null);
  const pills = state?.pills;

  /** For a button that is about to go away. On a touch screen, this would only raise the keyboard. */
  function handOnFocus(): void {
    if (!matchMedia('(pointer: coarse)').matches) input.current?.focus();
  }

  const aside = (
    <span className="row">
      <span className="row tight muted small" role="status">
        {state?.list ? (
          <>
            List <StatusBadge status={state.list.status} />
          </>
        ) : (
          'No list'
        )}
      </span>
      <LanguageSwitch locale={state?.locale} act={act} />
    </span>
  );
  const welcome = entries.length + errands.length === 0 && (
    <Empty title="Nothing said yet">
      <p>Press the highlighted message below to start a tour, or type your own.</p>
    </Empty>
  );
  const cut = view?.hasEarlier && (
    <p className="note">
      Earlier turns are not shown here. <Link to={sessionLink(view.session, 1)}>See all of them</Link>.
    </p>
  );
  const offer = pills && (
    <div className="offer" role="group" aria-label="Options on offer">
      <OptionChips
        options={pills.options}
        onClick={({ id, label }) => {
          handOnFocus();
          act({ type: 'click', click: { listId: pills.listId, optionId: id }, text: label });
        }}
      />
    </div>
  );
  return (
    <Card className="chat" title="Chat" aside={aside}>
      <Transcript
        {...position}
        entries={entries}
        isAtEnd={isAtEnd || failure !== null}
        offeredBelow={pills?.listId}
        header={welcome || cut}
        footer={
          <>
            {offer}
            <Unsent errands={errands} entries={entries} failure={failure} onResolve={handOnFocus} />
          </>
        }
      />
      <Guide isWaiting={errands.length > 0} act={act} />
      <Composer ref={input} onSay={(text) => act({ type: 'say', text })} />
    </Card>
  );
}
