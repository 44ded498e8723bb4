import { useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'react-router';

/** Browsers limit how often the address may change, and a key that is held down would pass that limit. */
const ADDRESS_DELAY_MS = 150;

export interface Stepping {
  /** The turn that was stepped to. With none, the page keeps to the latest. */
  readonly pinned: number | undefined;
  readonly goTo: (turn: number | undefined) => void;
}

/** Which turn is shown: kept in the address as `?turn=`, and moved by the keyboard. */
export function useStepping(last: number): Stepping {
  const within = (turn: number): number => Math.max(1, Math.min(turn, last));
  const [parameters, setParameters] = useSearchParams();
  const inAddress = Number.parseInt(parameters.get('turn') ?? '') || undefined;
  const [wanted, goTo] = useState(inAddress);
  const pinned = wanted === undefined ? undefined : within(wanted);

  useEffect(() => {
    if (pinned === inAddress) return;
    const address: Record<string, string> = pinned === undefined ? {} : { turn: String(pinned) };
    const timer = setTimeout(setParameters, ADDRESS_DELAY_MS, address, {
      replace: true,
      preventScrollReset: true,
    });
    return () => clearTimeout(timer);
  }, [pinned, inAddress, setParameters]);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const step = stepFor(event);
    if (step === undefined) return;
    event.preventDefault();
    goTo((turn = last) => within(within(turn) + step));
  });

  useEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);

  return { pinned, goTo };
}

const ANYWHERE: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
/** Elsewhere, these keys scroll. */
const IN_TRANSCRIPT: typeof ANYWHERE = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

function stepFor({ key, target, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): number | undefined {
  if (altKey || ctrlKey || metaKey || shiftKey || !(target instanceof Element)) return undefined;
  if (target.closest('input, select, dialog')) return undefined;
  return ANYWHERE[key] ?? (target.closest('.transcript') ? IN_TRANSCRIPT[key] : undefined);
}
