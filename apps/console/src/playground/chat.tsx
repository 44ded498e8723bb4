import type { SessionState } from '@whichone/client';
import type { ReactNode } from 'react';
import type { Entry } from '../conversation/entries.js';
import { OptionChips } from '../conversation/option-chips.js';
import { Transcript } from '../conversation/transcript.js';
import { Card } from '../ui/section.js';
import { Empty } from '../ui/states.js';
import { StatusBadge } from '../ui/status-badge.js';
import { Composer } from './composer.js';
import { Guide } from './guide.js';
import type { Act } from './use-playground.js';

interface Props {
  readonly entries: readonly Entry[];
  readonly state: SessionState | undefined;
  readonly selected: number | undefined;
  readonly isAtEnd: boolean;
  readonly onSelect: (turn: number) => void;
  readonly act: Act;
}

export function Chat({ state, act, ...transcript }: Props): ReactNode {
  const pills = state?.pills;
  const say = (text: string): void => act((host) => host.say(text));
  const listStatus = (
    <span className="row tight muted small" role="status">
      {state?.list ? (
        <>
          List <StatusBadge status={state.list.status} />
        </>
      ) : (
        'No list'
      )}
    </span>
  );
  const offer = pills && (
    <div className="offer" role="group" aria-label="Options on offer">
      <OptionChips
        options={pills.options}
        onClick={(optionId) => act((host) => host.click({ listId: pills.listId, optionId }))}
      />
    </div>
  );
  const welcome = transcript.entries.length === 0 && (
    <Empty title="Nothing said yet">
      <p>Press the highlighted message below to start a tour, or type your own.</p>
    </Empty>
  );
  return (
    <Card className="chat" title="Chat" aside={listStatus}>
      <Transcript {...transcript} offeredBelow={pills?.listId} header={welcome} footer={offer} />
      <Guide onSay={say} onBegin={() => act((host) => host.tidy())} />
      <Composer onSay={say} />
    </Card>
  );
}
