import { listed, period, quoted, type Rule, spaced, type ToolDocument } from '@interlock/shared';
import { type DescribedGraph, describeNode, describeTool } from '../naming/names.ts';
import { graphsAt, type Plan } from '../plan/plan.ts';
import { describeCondition } from './conditions.ts';
import { describeQuota } from './quotas.ts';

const namesIn = (names: string | string[] = []): string[] => [names].flat().filter(Boolean);

function describePlace({ tool, node, end }: Rule['at'], graph: DescribedGraph): string {
  if (end) return 'At the end';
  if (node === undefined) return `Before ${namesIn(tool).map(describeTool).join(' or ') || '…'}`;
  const nodes = namesIn(node).map((id) => describeNode(graph, id));
  return `On reaching ${nodes.join(' or ') || '…'}`;
}

/** Names a rule by what it requires, as in `the rule that “Review” passed`. */
export const nameOfRule = ({ require }: Rule, graph: DescribedGraph): string =>
  `the rule that ${describeCondition(require, graph)}`;

/** Names a rule by its place, as in `the rule before “Pay”`, for when its conditions may be at fault. */
export const nameOfRuleByPlace = ({ at }: Rule, graph: DescribedGraph): string =>
  `the rule ${describePlace(at, graph).replace(/^./, (initial) => initial.toLowerCase())}`;

/** Words a rule as one sentence. It is built from what is checked, not from the description, so it cannot go stale. */
export function describeRule({ at, when, require }: Rule, graph: DescribedGraph): string {
  const condition = when?.trim() ? `, when ${describeCondition(when, graph)}` : '';
  return `${describePlace(at, graph)}${condition}, require that ${describeCondition(require, graph)}.`;
}

/** Words the calls that a tool requires, as in `“Send code” with the same phone`. */
export function describeEarlierCalls(requires: NonNullable<ToolDocument['requires']>, graph: DescribedGraph): string {
  const calls = requires.map(({ tool, same = [], withinMs, where }) =>
    [
      describeTool(tool),
      same.length > 0 && ` with the same ${listed(same.map(spaced))}`,
      withinMs !== undefined && ` at most ${period(withinMs)} earlier`,
      where !== undefined && `, where ${describeCondition(where, graph)}`,
    ]
      .filter(Boolean)
      .join(''),
  );
  return calls.join(', and ');
}

/** Words the built-in rules of a tool, one sentence each. */
export function describeBuiltInRules(
  name: string,
  { effect, approvalWaivedWhen, requires = [] }: ToolDocument,
  graph: DescribedGraph,
): { id: string; sentence: string }[] {
  const waiver = approvalWaivedWhen ? `, unless ${describeCondition(approvalWaivedWhen, graph)}` : '';
  const approval = {
    id: `approval:${name}`,
    sentence:
      approvalWaivedWhen?.trim() === 'true'
        ? `No call of ${describeTool(name)} needs approval.`
        : `A person sees and approves each call of ${describeTool(name)}${waiver}.`,
  };
  const order = {
    id: `requires:${name}`,
    sentence: `${describeTool(name)} comes only after a successful ${describeEarlierCalls(requires, graph)}.`,
  };
  return [...(effect === 'irreversible' ? [approval] : []), ...(requires.length > 0 ? [order] : [])];
}

/** Names the rule that a verdict or a blocked run gives the id of. */
export function nameOfRuleAt(plan: Plan, id: string): string {
  const ownId = id.slice(id.lastIndexOf('/') + 1);
  const [kind, tool] = ownId.split(':');
  if (kind === 'quota' && tool !== undefined) return `the quota ${quoted(spaced(tool))}`;
  if (tool !== undefined)
    return `the rule that ${describeTool(tool)} needs ${kind === 'approval' ? 'an approval' : 'an earlier call'}`;
  for (const { graph } of graphsAt(plan, id)) {
    const rule = graph.rules.find((candidate) => candidate.id === ownId);
    if (rule) return nameOfRule(rule, graph);
  }
  return `the missing rule ${quoted(ownId)}`;
}

/** The sentence of the rule that a verdict is about. */
export function describeRuleOfVerdict(plan: Plan, id: string): string {
  const ownId = id.slice(id.lastIndexOf('/') + 1);
  const [kind, name = ''] = ownId.split(':');
  const sentences = graphsAt(plan, id).flatMap(({ graph, tools }) => {
    const rule = graph.rules.find((candidate) => candidate.id === ownId);
    if (rule) return describeRule(rule, graph);
    const quota = kind === 'quota' && Object.hasOwn(graph.quotas, name) && graph.quotas[name];
    if (quota) return describeQuota(quota, graph);
    const tool = tools.get(name)?.tool;
    const builtIn = tool ? describeBuiltInRules(name, tool, graph) : [];
    return builtIn.find((candidate) => candidate.id === ownId)?.sentence ?? [];
  });
  return [...new Set(sentences)].join(' ');
}

/** These patterns match descriptions that the editor used to generate. They did not follow later edits of the rule. */
const GENERATED_DESCRIPTIONS = [
  /^One run calls \w+ at most once\.$/,
  /^“[^”]*” comes before (\w+|“[^”]*”)\.$/,
  /^\w+ needs “[^”]*” when its \S+ is above [-+.\de]+\.$/,
];

/** A rule's description, if a person wrote it. Nothing checks that it is true, so show it only as its author's note. */
export function authorsNoteOf({ description = '' }: Pick<Rule, 'description'>): string | undefined {
  const note = description.trim();
  return note === '' || GENERATED_DESCRIPTIONS.some((pattern) => pattern.test(note)) ? undefined : note;
}

/** Appends the author's note, if there is one, to a rule's sentence. It is for places that show only plain text. */
export function withAuthorsNote(sentence: string, rule: Pick<Rule, 'description'>): string {
  const note = authorsNoteOf(rule);
  return note ? `${sentence} Author’s note: “${note}”` : sentence;
}
