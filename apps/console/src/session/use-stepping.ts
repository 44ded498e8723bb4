import { useEffect, useEffectEvent, useState } from 'react';
import { useKeys } from '../ui/use-keys.js';
import { useParameters } from '../ui/use-parameters.js';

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
  const [parameters, change] = useParameters();
  const inAddress = Number.parseInt(parameters.turn ?? '') || undefined;
  const [wanted, goTo] = useState(inAddress);
  const pinned = wanted === undefined ? undefined : within(wanted);

  const updateAddress = useEffectEvent(() => change({ turn: pinned?.toString() }));
  useEffect(() => {
    if (pinned === inAddress) return;
    const timer = setTimeout(updateAddress, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [pinned, inAddress]);

  useKeys((key, target) => {
    const step = ANYWHERE[key] ?? (target.closest('.transcript') ? IN_TRANSCRIPT[key] : undefined);
    return step === undefined ? undefined : () => goTo((turn = last) => within(within(turn) + step));
  });

  return { pinned, goTo };
}

const ANYWHERE: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
/** Elsewhere, these keys scroll. */
const IN_TRANSCRIPT: typeof ANYWHERE = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };
