import { fingerprint, type Plan } from '@interlock/engine';
import type { Change, DiffReport } from '@interlock/shared';
import { withQuotasUsedUp } from '../cover/quota-refusals.ts';
import type { Script } from '../cover/trial.ts';
import type { Resources } from '../smt/solver.ts';
import { TRUE } from '../smt/terms.ts';
import { changesBetween } from './changes.ts';
import { Examples, MOST_EXAMPLES } from './examples.ts';
import { divergenceOf, probesFor, probesForQuotas } from './probes.ts';
import { PairSearch } from './search.ts';

/** How many rounds of a loop are unrolled. A greater depth is tried only while no example has been found. */
const DEPTHS = [4, 16, 64];
const CUT_SHORT = 'The search was cut short, so the two may also differ in runs that no example shows.';
const NONE_FOUND =
  'No run that differs was found. That does not prove the two alike: the search does not follow long loops, quotas’ windows, retries, ' +
  'connections or what a model is told.';

/** Returns scripts with values at and beside each limit of an edited input, which one of the graphs may refuse. */
function atInputLimits(plans: Plan[], changes: Change[], script: Script): Script[] {
  const fields = changes.flatMap(({ part, name, subgraph }) => (part === 'field' && !subgraph ? name : []));
  return fields.flatMap((name) =>
    plans.flatMap(({ graph, root }) => {
      const schema = root.fields.get(name)?.schema ?? {};
      const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, enum: listed = [] } = schema;
      const limits = [minimum, maximum, exclusiveMinimum, exclusiveMaximum].filter((limit) => limit !== undefined);
      const values = [...limits.flatMap((limit) => [limit, limit - 1, limit + 1]), ...listed];
      return graph.inputs.includes(name)
        ? values.map((value) => ({ ...script, input: { ...script.input, [name]: value } }))
        : [];
    }),
  );
}

/** Returns scripts in which earlier runs have used up all of an edited quota, in one graph or the other. */
function atQuotaLimits(plans: Plan[], changes: Change[], script: Script): Script[] {
  const edited = new Set(changes.flatMap(({ part, name }) => (part === 'quota' ? name : [])));
  if (edited.size === 0) return [];
  return plans.flatMap((plan) =>
    withQuotasUsedUp(plan, script).flatMap((one) => (edited.has(one.name) ? one.script : [])),
  );
}

function gather(search: PairSearch, changes: Change[], examples: Examples): void {
  const plans = search.pair.map(({ plan }) => plan);
  const hasRoom = (): boolean => examples.causes < MOST_EXAMPLES;
  const offer = (script: Script): boolean => examples.offer(script);
  const offerLimits = (usual: Script): boolean => atInputLimits(plans, changes, usual).map(offer).includes(true);
  if (changes.some(({ part }) => part === 'field')) search.look([{ goal: TRUE }], offerLimits, hasRoom);
  const offerQuotas = (usual: Script): boolean =>
    [usual, ...atQuotaLimits(plans, changes, usual)].map(offer).includes(true);
  search.look(probesForQuotas(search.pair, changes), offerQuotas, hasRoom);
  const { atEdits, elsewhere, anywhere } = probesFor(search.pair, changes);
  search.look(atEdits, offer, hasRoom);
  search.look(examples.causes > 0 ? elsewhere : anywhere, offer, hasRoom);
}

/** Lists the edits, and finds runs on which the two graphs differ. Each example has been replayed on both. */
export function diff(old: Plan, present: Plan, resources: Resources): DiffReport {
  if (fingerprint(old) === fingerprint(present)) return { same: true, changes: [], examples: [] };
  const changes = changesBetween(old.graph, present.graph);
  const examples = new Examples(old, present);
  // The designer's values read better than a solver's, and the first of equal examples is kept.
  for (const script of [...present.graph.scenarios, ...old.graph.scenarios])
    if (resources.msLeft() > 0) examples.offer(script);

  let isComplete = false;
  for (const depth of DEPTHS) {
    const search = PairSearch.open(old, present, resources, depth);
    if (!search) break;
    const divergence = divergenceOf(search.pair, changes);
    const same = divergence !== undefined && examples.causes === 0 && search.isImpossible(divergence);
    if (!same) gather(search, changes, examples);
    isComplete = !search.gaveUp && examples.causes < MOST_EXAMPLES && resources.msLeft() > 0;
    examples.widenWith(search);
    search.close();
    if (same) return { same, changes, examples: [] };
    if (examples.causes > 0 || !search.hasSummaries) break;
  }

  const scenarios = examples.scenarios();
  const caveat = !isComplete ? CUT_SHORT : scenarios.length === 0 ? NONE_FOUND : undefined;
  return { same: false, changes, examples: scenarios, ...(caveat && { caveat }) };
}
