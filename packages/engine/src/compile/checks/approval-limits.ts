import { type GraphDocument, numberFormatOf } from '@interlock/shared';
import { describeNode, describeTool } from '../../naming/names.ts';
import { type CompilationUnit, report } from '../../plan/compile-context.ts';
import { spend } from '../../values/work.ts';

/** A condition that compares a field or an argument with the amount above which a person is asked. */
export interface ApprovalLimit {
  /** The router, rule or tool that has the condition. */
  holder: { type: 'node' | 'rule' | 'tool'; name: string };
  source: string;
  variable: string;
  amount: number;
  /** Whether a person is also asked at exactly this amount. */
  inclusive: boolean;
}

const COMPARISON = /^(?:args\.)?(\w+) ?(>=?|<=?) ?(\d+(?:\.\d+)?)$/;

function limitIn(source: string | undefined, type: ApprovalLimit['holder']['type'], name: string): ApprovalLimit[] {
  const [, variable, test = '', amount] = COMPARISON.exec(source?.trim() ?? '') ?? [];
  // A tool says when nobody need be asked, so its comparison is the other way round.
  if (!source || !variable || test.startsWith('<') !== (type === 'tool')) return [];
  return [{ holder: { type, name }, source, variable, amount: Number(amount), inclusive: ['>=', '<'].includes(test) }];
}

/** Finds the limit in the router that leads to an approval, then in the rules that demand it and the tools it covers. */
export function approvalLimits({ nodes, edges, rules = [], tools = {} }: GraphDocument, id: string): ApprovalLimit[] {
  const [routed, other] = edges
    .filter(({ to }) => to === id)
    .flatMap(({ from, port }) => {
      const router = nodes.find((node) => node.id === from);
      const taken = router?.kind === 'router' ? router.cases?.find((one) => one.port === port) : undefined;
      return limitIn(taken?.when, 'node', from);
    });
  const approval = nodes.find((node) => node.id === id);
  if (!routed || other || approval?.kind !== 'interrupt') return [];
  const demanding = rules.filter(({ require }) => require.trim().replaceAll('"', "'") === `passed('${id}.approved')`);
  return [
    routed,
    ...demanding
      .flatMap((rule) => limitIn(rule.when, 'rule', rule.id))
      .filter(({ variable }) => variable === routed.variable),
    ...(approval.authorizes ?? []).flatMap((name) => limitIn(tools[name]?.approvalWaivedWhen, 'tool', name)),
  ];
}

/** A rule stays proved when its router asks more often than it demands, so only this shows that the two have parted. */
export function warnOfDifferentLimits(unit: CompilationUnit): void {
  const { graph } = unit.plan;
  const demanded = graph.rules.map(({ require }) => /^\s*passed\(.(\w+)\.approved.\)\s*$/.exec(require)?.[1]);
  for (const id of new Set(demanded)) {
    if (id === undefined) continue;
    spend(graph.nodes.length + graph.edges.length + graph.rules.length);
    const [routed, ...others] = approvalLimits(graph, id);
    const apart = others.filter(({ amount, inclusive }) => amount !== routed?.amount || inclusive !== routed.inclusive);
    if (!routed || apart.length === 0) continue;
    const words = ({ amount, inclusive }: ApprovalLimit): string =>
      `${inclusive ? 'from' : 'above'} ${numberFormatOf(graph)(amount, graph.state[routed.variable])}`;
    const said = apart.map(
      (limit) => `${limit.holder.type === 'tool' ? describeTool(limit.holder.name) : 'its rule'} says ${words(limit)}`,
    );
    const message = `${describeNode(graph, routed.holder.name)} asks for an approval ${words(routed)}, but ${said.join(', and ')}. Give them the same limit.`;
    report(unit, 'limits-differ', message, { node: id });
  }
}
