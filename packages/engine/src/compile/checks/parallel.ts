import { listed, speechOf } from '@interlock/shared';
import type { Expression } from '../../expressions/expression.ts';
import type { Reference } from '../../expressions/references.ts';
import { describeField, describeNode, describePort, describeTool } from '../../naming/names.ts';
import { readsOf } from '../../plan/approvers.ts';
import { type CompilationUnit, report, reportAtNode } from '../../plan/compile-context.ts';
import { type Branch, branchesOf, type CallSite, type NodePlan, type RulePlan } from '../../plan/plan.ts';
import { spend } from '../../values/work.ts';
import { nameOfRule } from '../../wording/rules.ts';

/** Something that a branch may change and a rule may read: its type and a name, such as `field amount`. */
type Subject = `${'field' | 'visited' | 'passed' | 'since' | 'calls' | 'requires' | 'undone'} ${string}`;
const fieldSubject = (name: string): Subject => `field ${name}`;
const visitSubject = (id: string): Subject => `visited ${id}`;
const passSubject = (id: string): Subject => `passed ${id}`;
const sinceSubject = (id: string): Subject => `since ${id}`;
const callsSubject = (tool: string): Subject => `calls ${tool}`;
const requiresSubject = (tool: string): Subject => `requires ${tool}`;
const undoneSubject = (tool: string): Subject => `undone ${tool}`;

function describeSubject({ plan: { graph } }: CompilationUnit, subject: Subject): string {
  const [type, name = ''] = subject.split(' ');
  if (type === 'field') return `the field ${describeField(graph, name)}`;
  if (type === 'calls') return `the number of calls of ${describeTool(name)}`;
  if (type === 'undone') return `whether ${describeTool(name)} has been undone`;
  if (type === 'since') return `when ${describeNode(graph, name)} ended`;
  if (type === 'requires') return `whether ${describeTool(name)} was called first`;
  return `whether ${describeNode(graph, name)} ${type === 'passed' ? 'passed' : 'has run'}`;
}

/** For each fork and subject, the ports of the branches that may change the subject. */
type Changes = Map<NodePlan, Map<Subject, Set<string>>>;

function addsToTranscript({ source, question, uses }: NodePlan, { plan }: CompilationUnit): boolean {
  if (speechOf(source) !== undefined) return true;
  return question !== undefined && [...uses.writes].some((name) => plan.fields.get(name)?.schema.fromUser);
}

/**
 * Lists the tools whose writes a call may undo under other parallel work. An item is taken to undo a write of its own if
 * the items make that write themselves, or if an argument of the call reads a field that they write.
 */
function sharedWritesUndone({ plan }: CompilationUnit, { tool, args }: CallSite, { fork }: Branch): string[] {
  const undone = plan.tools.get(tool)?.undoes ?? [];
  if (undone.length === 0 || fork.forks?.into !== 'item') return undone;
  spend(30 * plan.nodes.size);
  const inside = [...plan.nodes.values()].filter((node) => branchesOf(node).some((branch) => branch.fork === fork));
  const isOwn = (field: string): boolean => [fork, ...inside].some(({ uses }) => uses.writes.has(field));
  if (readsOf(args).some(isOwn)) return [];
  return undone.filter((write) => !inside.some(({ uses }) => uses.calls.some((call) => call.tool === write)));
}

function collectChanges(unit: CompilationUnit, order: NodePlan[]): Changes {
  const changes: Changes = new Map();
  const record = ({ fork, port }: Branch, subject: Subject): Set<string> => {
    spend(30);
    const subjects = changes.get(fork) ?? new Map<Subject, Set<string>>();
    const ports = subjects.get(subject) ?? new Set();
    changes.set(fork, subjects.set(subject, ports.add(port)));
    return ports;
  };
  const conflicts = new Set<Set<string>>();

  for (const node of order) {
    // The `as` field of a foreach is private to each item, so writing it conflicts with nothing.
    let writes = [...node.uses.writes].filter((name) => name !== node.forks?.itemField);
    const isMerged = (name: string): boolean => unit.plan.fields.get(name)?.schema.merge !== undefined;
    for (const branch of branchesOf(node)) {
      const isItem = branch.fork.forks?.into === 'item';
      if (isItem) writes = writes.filter(isMerged);
      for (const name of writes) {
        const ports = record(branch, fieldSubject(name));
        if (ports.size < 2 || isMerged(name) || conflicts.has(ports)) continue;
        conflicts.add(ports);
        const { graph } = unit.plan;
        const both = listed([...ports].map((port) => describePort(branch.fork.source, port)));
        const message = `The branches ${both} of ${describeNode(graph, branch.fork.id)} both write ${describeField(graph, name)}. Give each a field of its own, or let a write add to this one.`;
        report(unit, 'write-conflict', message, { node: node.id, field: name });
      }
      if (addsToTranscript(node, unit)) record(branch, fieldSubject('transcript'));
      const tools = node.uses.calls.map(({ tool }) => tool);
      const betweenBranches = isItem
        ? []
        : [passSubject(node.id), sinceSubject(node.id), ...tools.map(requiresSubject)];
      const undone = node.uses.calls.flatMap((call) => sharedWritesUndone(unit, call, branch)).map(undoneSubject);
      for (const subject of [visitSubject(node.id), ...tools.map(callsSubject), ...betweenBranches, ...undone])
        record(branch, subject);
    }
  }
  return changes;
}

function subjectsOf(unit: CompilationUnit, expressions: (Expression | undefined)[], call?: CallSite): Subject[] {
  const behind = (reference: Reference): Subject[] => {
    const { type, name } = reference;
    if (type === 'calls') return [callsSubject(name)];
    if (type === 'visited') return [visitSubject(name)];
    if (type === 'since') return [sinceSubject(name)];
    if (type === 'now') return [];
    if (type === 'approvers') return unit.plan.tools.get(name)?.approvers.map(passSubject) ?? [];
    if (type !== 'variable') return [passSubject(name), ...(unit.plan.nodes.get(name)?.fields ?? []).map(fieldSubject)];
    if (name !== 'args' || !call) return [fieldSubject(name)];
    const [argument] = reference.members;
    return subjectsOf(unit, argument === undefined ? [...call.args.values()] : [call.args.get(argument)]);
  };
  spend(50 * expressions.length);
  return expressions.flatMap((expression) =>
    (expression?.references ?? []).flatMap((reference) => {
      const subjects = behind(reference);
      spend(30 * subjects.length);
      return subjects;
    }),
  );
}

/** A rule, or a tool's waiver, with the subjects that it reads. */
interface Check {
  key: string;
  describe(): string;
  subjects: Subject[];
}

function checksAt(unit: CompilationUnit, node: NodePlan): Check[] {
  const ofRules = (rules: RulePlan[], call?: CallSite): Check[] =>
    rules.map(({ id, source, when, require }) => ({
      key: id,
      describe: () => nameOfRule(source, unit.plan.graph),
      subjects: subjectsOf(unit, [when, require], call),
    }));
  return [
    ...ofRules(node.rules),
    ...node.uses.calls.flatMap((call) => {
      const plan = unit.plan.tools.get(call.tool);
      if (!plan) return [];
      return [
        ...ofRules(plan.rules, call),
        {
          key: `approval:${plan.name}`,
          describe: () => `whether ${describeTool(plan.name)} needs an approval`,
          subjects: subjectsOf(unit, [plan.waiver], call),
        },
        {
          key: `requires:${plan.name}`,
          describe: () => `what must come before ${describeTool(plan.name)}`,
          subjects: plan.requires.flatMap(({ tool, where }) => [
            requiresSubject(tool),
            undoneSubject(tool),
            ...subjectsOf(unit, [where], call),
          ]),
        },
      ];
    }),
  ];
}

/** Reports parallel branches that write the same field, and rules that read something which another branch changes. */
export function checkParallelWork(unit: CompilationUnit, order: NodePlan[]): void {
  const changes = collectChanges(unit, order);
  const changesElsewhere = ({ fork, port }: Branch, subject: Subject): boolean => {
    const ports = changes.get(fork)?.get(subject);
    return ports !== undefined && (fork.forks?.into === 'item' || ports.size > 1 || !ports.has(port));
  };
  const reported = new Set<string>();
  for (const node of order.filter(({ branch }) => branch)) {
    for (const { key, describe, subjects } of checksAt(unit, node)) {
      for (const branch of branchesOf(node)) {
        spend(5 + 15 * subjects.length);
        const subject = subjects.find((candidate) => changesElsewhere(branch, candidate));
        if (subject === undefined || reported.has(key)) continue;
        reported.add(key);
        const message = `Here the run checks ${describe()}. That depends on ${describeSubject(unit, subject)}, which other parallel work of ${describeNode(unit.plan.graph, branch.fork.id)} may change unseen. Move the check or the change out of the fan-out.`;
        reportAtNode(unit, 'racy-rule', message, { node: node.id });
      }
    }
  }
}
