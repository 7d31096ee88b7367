import type { ToolContext } from '../connections/tool-function.ts';

/** Node makes a controller's signal when it is first read, so a function that ignores it does not pay for it. */
class LazyContext implements ToolContext {
  /** On each object and not on the prototype, so that a spread of the context has it too. */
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

export const contextOf = (key: string, controller: Pick<AbortController, 'signal'>): ToolContext =>
  new LazyContext(key, controller);
