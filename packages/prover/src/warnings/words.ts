import type { GraphPlan } from '@interlock/engine';
import { type Diagnostic, type DiagnosticCode, diagnostic, type Place } from '@interlock/shared';

export function warning({ path }: GraphPlan, code: DiagnosticCode, message: string, place: Place): Diagnostic {
  if (path.length === 0) return diagnostic(code, message, place);
  return diagnostic(code, `In subgraph "${path.join('/')}": ${message}`, { subgraph: path, ...place });
}
