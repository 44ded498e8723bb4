import './conversation.css';

import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { type Entry, isTurn } from './entries.js';
import { HostLines } from './host-lines.js';
import { OptionChips } from './option-chips.js';
import { TurnLines } from './turn-lines.js';

interface Props {
  readonly entries: readonly Entry[];
  readonly selected: number | undefined;
  /** Makes the turns buttons. */
  readonly onSelect?: (turn: number) => void;
  /** Keep the end in view, rather than the selected turn. */
  readonly isAtEnd: boolean;
  /** The id of a list that `footer` offers, so that the last entry need not repeat it. */
  readonly offeredBelow?: string;
  readonly header?: ReactNode;
  readonly footer?: ReactNode;
}

export function Transcript({
  entries,
  selected,
  onSelect,
  isAtEnd,
  offeredBelow,
  header,
  footer,
}: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const last = entries.at(-1);
  const extent = `${entries[0]?.id ?? ''} ${isAtEnd ? (last?.after ?? '') : ''}`;

  // Again whenever its size or its content's changes, as when a pane is shown or a message fails.
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    reveal(element, isAtEnd);
    const observer = new ResizeObserver(() => reveal(element, isAtEnd));
    for (const part of [element, ...(isAtEnd ? element.children : [])]) observer.observe(part);
    return () => observer.disconnect();
  }, [selected, isAtEnd, extent]);

  return (
    <div className="transcript" ref={frame} role="log" aria-label="Transcript" tabIndex={0}>
      {header}
      <ol>
        {entries.map((entry) => (
          <li key={entry.id} data-selected={(isTurn(entry) && entry.turn.number === selected) || undefined}>
            {isTurn(entry) ? (
              <TurnLines turn={entry.turn} isSelected={entry.turn.number === selected} onSelect={onSelect} />
            ) : (
              <HostLines events={entry.events} />
            )}
            {entry.offered && !(entry === last && entry.offered.listId === offeredBelow) && (
              <OptionChips options={entry.offered.options} firstNumber={entry.offered.firstNumber} />
            )}
          </li>
        ))}
      </ol>
      <div>{footer}</div>
    </div>
  );
}

/** Scrolls the transcript alone: `scrollIntoView` would move the page too. The focus moves with the selection. */
function reveal(frame: HTMLElement, isAtEnd: boolean): void {
  const item = frame.querySelector<HTMLElement>('[data-selected]');
  if (frame.querySelector('.turn:focus')) item?.querySelector('button')?.focus({ preventScroll: true });
  if (isAtEnd || !item) {
    frame.scrollTop = frame.scrollHeight;
    return;
  }
  const top = item.offsetTop - frame.scrollTop;
  const isInView = top >= 0 && top + item.offsetHeight <= frame.clientHeight;
  if (!isInView) frame.scrollTop = item.offsetTop - frame.clientHeight / 3;
}
