import type { Plan } from '@interlock/engine';
import type { Diagnostic, GraphDocument } from '@interlock/shared';
import { checkDraft } from '../../document/check-draft.ts';
import type { DocumentStore } from './document.ts';
import { Store } from './store.ts';

export interface Analysis {
  /** The plan is absent while the graph has errors. */
  plan?: Plan;
  diagnostics: Diagnostic[];
}

/** Moving a card or writing a note changes no diagnostic and no run. */
function differsOnlyInLayout(a: GraphDocument, b: GraphDocument): boolean {
  const keys = Object.keys({ ...a, ...b }) as (keyof GraphDocument)[];
  return keys.every((key) => key === 'layout' || key === 'notes' || a[key] === b[key]);
}

/** The result of compiling the root document, which is compiled once for each edit. */
export class AnalysisStore extends Store<Analysis> {
  constructor(private readonly document: DocumentStore) {
    super(checkDraft(document.root));
    document.subscribe((now, before) => differsOnlyInLayout(now.document, before.document) || this.#compile());
  }

  /** Call this once the pattern matcher has loaded. Until then, a pattern that was pasted in counts as an error. */
  recheckErrors = (): void => {
    if (!this.state.plan) this.#compile();
  };

  /** Calls `listener` now, and whenever the plan changes. */
  watchPlan(listener: (plan: Plan | undefined) => void): void {
    listener(this.state.plan);
    this.subscribe(({ plan }, before) => plan !== before.plan && listener(plan));
  }

  #compile(): void {
    const { plan, diagnostics } = checkDraft(this.document.root);
    this.set({ plan, diagnostics });
  }
}
