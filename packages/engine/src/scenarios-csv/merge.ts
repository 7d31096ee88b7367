import type { GraphDocument, Scenario } from '@interlock/shared';
import { canonicalJson } from '../values/hash.ts';
import { rowWriter } from './export.ts';

/** A cell that an import changes. A blank cell is undefined. */
interface CellChange {
  header: string;
  before?: string;
  after?: string;
}

export interface ScenarioMerge {
  /** All of the graph's scenarios after the import. */
  scenarios: Scenario[];
  added: string[];
  changed: { name: string; cells: CellChange[] }[];
  unchanged: string[];
}

/** An imported scenario replaces one with the same name, so that a file can be exported, edited and imported again. */
export function mergeScenarios(document: GraphDocument, imported: Scenario[]): ScenarioMerge {
  const merge: ScenarioMerge = { scenarios: [...(document.scenarios ?? [])], added: [], changed: [], unchanged: [] };
  const places = new Map<string, number[]>();
  for (const [index, { name }] of merge.scenarios.entries()) {
    if (!places.get(name)?.push(index)) places.set(name, [index]);
  }
  const rowOf = rowWriter(document);
  // The order of an object's keys is no change, so they are sorted before the cells are written.
  const cellsOf = (scenario: Scenario): Map<string, string> =>
    new Map(rowOf(JSON.parse(canonicalJson(scenario))).map(([path, text]) => [path.join('.'), text]));

  for (const scenario of imported) {
    const { name } = scenario;
    const place = places.get(name)?.shift() ?? merge.scenarios.length;
    const old = merge.scenarios[place];
    if (old) {
      const [before, after] = [cellsOf(old), cellsOf(scenario)];
      const cells = [...new Set([...before.keys(), ...after.keys()])]
        .map((header) => ({ header, before: before.get(header), after: after.get(header) }))
        .filter((cell) => cell.before !== cell.after);
      if (cells.length === 0) {
        merge.unchanged.push(name);
        continue;
      }
      merge.changed.push({ name, cells });
    } else merge.added.push(name);
    merge.scenarios[place] = scenario;
  }
  return merge;
}
