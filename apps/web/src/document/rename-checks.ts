import type { NodeDocument } from '@interlock/shared';
import { patch, type Swap } from './records.ts';

type Specialist = NodeDocument<'specialist'>;

const hasTool = ({ tools = [] }: Specialist, name: string, kind?: 'tool' | 'graph'): boolean =>
  tools
    .map((entry) => (typeof entry === 'string' ? { tool: entry } : entry))
    .some((entry) =>
      'tool' in entry ? kind !== 'graph' && entry.tool === name : kind !== 'tool' && entry.graph === name,
    );

/** Renames a field, a tool or a subgraph in a specialist's checks, where one of its own tools goes before a namesake. */
export function renameInChecks(node: Specialist, kind: 'field' | 'tool' | 'graph', name: Swap['name']): Specialist {
  const only =
    (isMeant: (one: string) => boolean): Swap['name'] =>
    (one) =>
      isMeant(one) ? name(one) : one;
  const source = only((one) => (kind === 'field' ? !hasTool(node, one) : hasTool(node, one, kind)));
  const field = only(() => kind === 'field');
  const tool = only((one) => kind === (hasTool(node, one, 'graph') ? 'graph' : 'tool'));
  return patch(node, {
    checks: (checks) =>
      patch(checks, {
        required: (names) => names.map(field),
        quotes: (names) => names.map(field),
        context: (names) => names.map(source),
        claims: (claims) => claims.map((claim) => patch(claim, { tool })),
      }),
  });
}
