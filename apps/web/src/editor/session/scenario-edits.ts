import type { GraphDocument, Scenario } from '@interlock/shared';
import { editRoot, useDocument } from './document.ts';

const NO_SCENARIOS: Scenario[] = [];

/** Scenarios belong to the root document, whichever subgraph is shown. */
export const useScenarios = (): Scenario[] => useDocument(({ document }) => document.scenarios ?? NO_SCENARIOS);

export function editScenarios(
  change: (scenarios: Scenario[], root: GraphDocument) => Scenario[],
  coalesce?: string,
): void {
  editRoot((root) => ({ ...root, scenarios: change(root.scenarios ?? [], root) }), { coalesce });
}
