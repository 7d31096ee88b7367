// A subgraph has its own tools, rules and history. This shares them out, or refuses if one would lie on both sides.

import { type NodePlan, nameOfRuleByPlace } from '@interlock/engine';
import {
  type GraphDocument,
  quoted,
  type Rule,
  referencesOf,
  sentenceCase,
  spaced,
  speechOf,
  titleOfTool,
} from '@interlock/shared';
import { reachedFrom } from '../edges.ts';
import type { Reference } from '../expressions/references.ts';
import { quotasOn } from '../quotas.ts';
import { listOf, pick } from '../records.ts';
import { readersOfProblem } from './exits.ts';
import { named, type Region, refuse } from './region.ts';

export type Definitions = Required<Pick<GraphDocument, 'tools' | 'rules' | 'quotas'>>;

const calledBy = (nodes: NodePlan[]): Set<string> =>
  new Set(nodes.flatMap(({ source }) => referencesOf(source, 'tool', 'call')));

/** The tools that these nodes name, with those that their rules count and those that they in turn need. */
function toolsOf(region: Region, nodes: NodePlan[]): Set<string> {
  const counted = (references: Reference[]): string[] =>
    references.flatMap(({ type, name }) => (type === 'tool' ? name : []));
  const tools = new Set(
    nodes.flatMap((node) => [...referencesOf(node.source, 'tool'), ...counted(region.referencesAt(node))]),
  );
  for (const name of tools) {
    const { verify, undo, requires = [] } = region.graph.tools?.[name] ?? {};
    for (const needed of [verify, undo, ...requires]) if (needed) tools.add(needed.tool);
  }
  return tools;
}

/** Refuses if anything on one side asks about what happened on the other, apart from the steps in `answered`. */
function checkHistory(region: Region, side: NodePlan[], other: NodePlan[], answered = new Set<string>()): void {
  const apart = 'Select both, or neither.';
  const asked = side.map((node): [string, Reference[]] => [named(node), region.referencesOf('node', node.id)]);
  const [ids, tools] = [side.map(({ id }) => id), calledBy(side)];
  for (const rule of region.graph.rules ?? []) {
    const { id, at } = rule;
    const isHere = listOf(at.node).some((one) => ids.includes(one)) || listOf(at.tool).some((one) => tools.has(one));
    if (isHere || (at.end && side === region.outside))
      asked.push([sentenceCase(nameOfRuleByPlace(rule, region.graph)), region.referencesOf('rule', id)]);
  }
  for (const tool of tools) asked.push([quoted(titleOfTool(tool)), region.referencesOf('tool', tool)]);
  for (const name of Object.keys(quotasOn(region.graph, (tool) => tools.has(tool))))
    asked.push([`The quota ${quoted(spaced(name))}`, region.referencesOf('quota', name)]);

  for (const far of other) {
    const called = calledBy([far]);
    const isAbout = ({ type, name }: Reference): boolean =>
      type === 'tool'
        ? called.has(name)
        : ['step', 'problem-node'].includes(type) && name.split('.')[0] === far.id && !answered.has(name);
    const [asker] = asked.find(([, references]) => references.some(isAbout)) ?? [];
    if (asker)
      refuse(`${asker} depends on what happened at ${named(far)}, and cannot see into or out of a subgraph. ${apart}`);
    for (const node of side) {
      if (node.question?.authorizes.some((tool) => called.has(tool)))
        refuse(`${named(node)} approves the call at ${named(far)}. ${apart}`);
      const required = [...calledBy([node])].flatMap((tool) => region.graph.tools?.[tool]?.requires ?? []);
      const needs = [...node.settles, ...required.map(({ tool }) => tool)];
      if (needs.some((tool) => called.has(tool)) || referencesOf(node.source, 'node').includes(far.id))
        refuse(`${named(node)} depends on ${named(far)}. ${apart}`);
    }
  }
}

/** Refuses what depends on the run so far, since each visit to a subgraph starts with no history. */
function checkFreshStart(region: Region): void {
  const { inside, outside, own, entry, graph } = region;
  const readsTranscript = (node: NodePlan): boolean => region.readsAt(node).includes('transcript');
  const speaks = ({ source, uses }: NodePlan): boolean =>
    speechOf(source) !== undefined || [...uses.writes].some((field) => own.fields.get(field)?.schema.fromUser);
  const listener = inside.find(readsTranscript) ?? (inside.some(speaks) ? outside.find(readsTranscript) : undefined);
  if (listener) refuse(`${named(listener)} reads the conversation, and a subgraph keeps one of its own.`);
  const reader = readersOfProblem(region, entry.id).find(({ id }) => region.has(id));
  if (reader) refuse(`${named(reader)} reads what went wrong before the selection, which a subgraph is not told.`);
  if (region.readsAtEnd.includes('problem') || region.readsAtEnd.includes('transcript'))
    refuse('A rule at the end of the run reads what was said or went wrong, which a subgraph does not pass on.');
  if (!region.isRepeated) return;

  const remembers = (node: NodePlan): boolean =>
    node.definition.flow === 'loop' ||
    node.uses.calls.some(({ tool }) => own.tools.get(tool)?.tool.requires.length) ||
    region.referencesAt(node).some(({ type }) => type === 'step' || type === 'tool');
  const counter = inside.find(remembers);
  if (counter) refuse(`A run can come back to ${named(counter)}, which in a subgraph would forget the earlier rounds.`);
  const payer = [...region.later]
    .map(region.node)
    .find((node) => region.pays(node) && reachedFrom(graph, [node.id]).has(entry.id));
  if (payer) refuse(`The selection is part of a loop around ${named(payer)}, and a retry could then pay twice.`);
}

export function shareDefinitions(region: Region, passedSteps: Set<string>): { inner: Definitions; outer: Definitions } {
  const { graph, inside, outside } = region;
  checkHistory(region, inside, outside);
  checkHistory(region, outside, inside, passedSteps);
  checkFreshStart(region);
  const [moved, kept] = [toolsOf(region, inside), toolsOf(region, outside)];
  const shared = [...moved].find((name) => kept.has(name) && graph.tools?.[name]?.effect !== 'read');
  if (shared) refuse(`${quoted(titleOfTool(shared))} changes things and is also used outside the selection.`);

  const definitions = (hasNode: (id: string) => boolean, hasTool: (name: string) => boolean): Definitions => ({
    tools: pick(graph.tools, hasTool),
    // A quota that lies on both sides keeps its name on both, and so keeps one count.
    quotas: quotasOn(graph, hasTool),
    rules: (graph.rules ?? []).flatMap((rule): Rule[] => {
      if (rule.at.end) return hasNode(region.own.start) ? [rule] : [];
      const key = rule.at.tool === undefined ? 'node' : 'tool';
      const all = listOf(rule.at[key]);
      const here = all.filter(key === 'node' ? hasNode : hasTool);
      return here.length === 0 ? [] : [here.length === all.length ? rule : { ...rule, at: { [key]: here } }];
    }),
  });
  return {
    inner: definitions(region.has, (name) => moved.has(name)),
    outer: definitions(
      (id) => !region.has(id),
      (name) => kept.has(name) || !moved.has(name),
    ),
  };
}
