import type { GraphPlan, Plan } from '@interlock/engine';
import { type Diagnostic, type DiagnosticCode, diagnostic, type Place } from '@interlock/shared';
import { locate, titleOf } from '../common/locate.ts';
import type { Moment } from './between.ts';

export function warning({ path }: GraphPlan, code: DiagnosticCode, message: string, place: Place): Diagnostic {
  if (path.length === 0) return diagnostic(code, message, place);
  return diagnostic(code, `In subgraph "${path.join('/')}": ${message}`, { subgraph: path, ...place });
}

/** The subgraph node that leads to a call is named too, since several may run the same subgraph. */
export function titleOfCall(plan: Plan, { graph, node, path }: Moment): string {
  const [outer = '', ...inner] = path.split('/');
  const title = titleOf(graph, node.id);
  return inner.length === 0 ? title : `${title} in ${titleOf(locate(plan, outer).graph, outer)}`;
}
