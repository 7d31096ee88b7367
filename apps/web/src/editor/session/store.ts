import { createStore, type StoreApi } from 'zustand';

/**
 * The base of each part of a session. Anyone may read its state, and only its own actions can change it. Actions are
 * arrow functions, so that a component can pass one as a handler.
 */
export class Store<State> {
  readonly #store: StoreApi<State>;
  readonly subscribe: StoreApi<State>['subscribe'];
  /** Merges the given keys into the state. */
  protected readonly set: (change: Partial<State>) => void;

  constructor(initial: State) {
    this.#store = createStore(() => initial);
    this.subscribe = this.#store.subscribe;
    this.set = this.#store.setState;
  }

  get state(): State {
    return this.#store.getState();
  }
}
