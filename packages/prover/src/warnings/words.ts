import { diagnosticAt, type GraphPlan, type Plan } from '@interlock/engine';
import { type Diagnostic, diagnostic, type Place, type PROVER_WARNING_CODES } from '@interlock/shared';
import { titleOf } from '../common/locate.ts';
import type { RunPoint } from './between.ts';

type ProverWarningCode = (typeof PROVER_WARNING_CODES)[number];

export function warning({ path, graph }: GraphPlan, code: ProverWarningCode, detail: string, place: Place): Diagnostic {
  if (path.length === 0) return diagnostic(code, detail, place);
  return diagnosticAt(code, detail, { subgraph: path, ...place }, { subgraph: graph });
}

/** Names the node that makes a call. Inside a subgraph it names the calling node too, since there may be several. */
export function titleOfCall(plan: Plan, { graph, node, path }: RunPoint): string {
  const [outer = '', ...inner] = path.split('/');
  const title = titleOf(graph, node.id);
  return inner.length === 0 ? title : `${title} in ${titleOf(plan.root, outer)}`;
}
