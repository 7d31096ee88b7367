import type { ToolContext } from '../connections/tool-function.ts';

/** Reads the abort signal lazily. Node creates a signal on first use, so a tool that ignores it does not pay for it. */
export class LazyContext implements ToolContext {
  /** The getter is put on each instance instead of the prototype, so that `{ ...context }` includes the signal. */
  static readonly #signal: PropertyDescriptor = {
    enumerable: true,
    get(this: LazyContext): AbortSignal {
      return this.#controller.signal;
    },
  };

  readonly key: string;
  declare readonly signal: AbortSignal;
  readonly #controller: Pick<AbortController, 'signal'>;

  constructor(key: string, controller: Pick<AbortController, 'signal'>) {
    this.key = key;
    this.#controller = controller;
    Object.defineProperty(this, 'signal', LazyContext.#signal);
  }
}
