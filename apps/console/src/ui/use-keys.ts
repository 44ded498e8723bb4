import { useEffect, useEffectEvent } from 'react';

/** Keys that work anywhere on the page but in a field or a dialog. `actionFor` gives nothing for any other. */
export function useKeys(actionFor: (key: string, target: Element) => (() => void) | undefined): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || !(target instanceof Element)) return;
    const action = target.closest('input, select, dialog') ? undefined : actionFor(key, target);
    if (!action) return;
    event.preventDefault();
    action();
  });

  useEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
}
