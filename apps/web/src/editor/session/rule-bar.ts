import { Store } from './store.ts';

interface RuleBarState {
  /** The key of the rule that the bar shows. The bar stays on a rule that has been mended, to say so. */
  key?: string;
  /** Whether that rule's counterexample has been played. */
  isPlayed: boolean;
  /** The keys of the broken rules that the user has dismissed. */
  dismissed: string[];
}

/** The bar below the canvas that shows a broken rule. */
export class RuleBarStore extends Store<RuleBarState> {
  constructor() {
    super({ isPlayed: false, dismissed: [] });
  }

  show = (key: string | undefined): void => this.set({ key, isPlayed: false });

  showPlayed = (key: string): void =>
    this.set({ key, isPlayed: true, dismissed: this.state.dismissed.filter((other) => other !== key) });

  dismiss = (keys: string[]): void => this.set({ key: undefined, isPlayed: false, dismissed: keys });
}
