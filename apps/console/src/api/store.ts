import { useSyncExternalStore } from 'react';

/** A value that outlives the page that shows it. */
export class Store<Value> {
  #value: Value;
  readonly #listeners = new Set<() => void>();

  constructor(initial: Value) {
    this.#value = initial;
  }

  /** A store that outlives a reload too, for as long as the tab is open. */
  static inTab<Value>(name: string, initial: Value): Store<Value> {
    const key = `whichone.tab.${name}`;
    const kept = sessionStorage.getItem(key);
    const store = new Store(kept === null ? initial : (JSON.parse(kept) as Value));
    store.subscribe(() => sessionStorage.setItem(key, JSON.stringify(store.get())));
    return store;
  }

  readonly get = (): Value => this.#value;

  readonly set = (value: Value): void => {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };
}

export function useStore<Value>({ subscribe, get }: Store<Value>): Value {
  return useSyncExternalStore(subscribe, get);
}
