import { speechOf } from '@interlock/shared';
import type { Expression } from '../../expressions/expression.ts';
import type { Reference } from '../../expressions/references.ts';
import { type CompilationUnit, report } from '../../plan/compile-context.ts';
import { type Branch, branchesOf, type CallSite, type NodePlan, type RulePlan } from '../../plan/plan.ts';
import { spend } from '../../values/work.ts';

/** Something that a branch may change and a rule may read. The text is both its key and its name in a message. */
type Subject = string;
const fieldSubject = (name: string): Subject => `the field "${name}"`;
const visitSubject = (id: string): Subject => `whether "${id}" was visited`;
const passSubject = (id: string): Subject => `whether "${id}" was passed`;
const callsSubject = (tool: string): Subject => `the calls of "${tool}"`;
const requiresSubject = (tool: string): Subject => `whether "${tool}" was called first`;

/** For each fork and subject, the ports of the branches that may change the subject. */
type Changes = Map<NodePlan, Map<Subject, Set<string>>>;

function addsToTranscript({ source, question, uses }: NodePlan, { plan }: CompilationUnit): boolean {
  if (speechOf(source) !== undefined) return true;
  return question !== undefined && [...uses.writes].some((name) => plan.fields.get(name)?.schema.fromUser);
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
        const message = `The branches "${[...ports].join('" and "')}" of "${branch.fork.id}" both write "${name}". Give each a field of its own, or give this one a merge.`;
        report(unit, 'write-conflict', message, { node: node.id, field: name });
      }
      if (addsToTranscript(node, unit)) record(branch, fieldSubject('transcript'));
      const tools = node.uses.calls.map(({ tool }) => tool);
      const betweenBranches = isItem ? [] : [passSubject(node.id), ...tools.map(requiresSubject)];
      for (const subject of [visitSubject(node.id), ...tools.map(callsSubject), ...betweenBranches])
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

/** Lists the rules that are checked at a node, each with its name for a message and the subjects that it reads. */
function checksAt(unit: CompilationUnit, node: NodePlan): { name: string; subjects: Subject[] }[] {
  const ofRules = (rules: RulePlan[], call?: CallSite): ReturnType<typeof checksAt> =>
    rules.map(({ id, when, require }) => ({
      name: `The rule "${id}"`,
      subjects: subjectsOf(unit, [when, require], call),
    }));
  return [
    ...ofRules(node.rules),
    ...node.uses.calls.flatMap((call) => {
      const plan = unit.plan.tools.get(call.tool);
      if (!plan) return [];
      return [
        ...ofRules(plan.rules, call),
        { name: `The waiver of "${plan.name}"`, subjects: subjectsOf(unit, [plan.waiver], call) },
        {
          name: `The rule "requires:${plan.name}"`,
          subjects: plan.tool.requires.map(({ tool }) => requiresSubject(tool)),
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
    for (const { name, subjects } of checksAt(unit, node)) {
      for (const branch of branchesOf(node)) {
        spend(5 + 15 * subjects.length);
        const subject = subjects.find((candidate) => changesElsewhere(branch, candidate));
        if (subject === undefined || reported.has(name)) continue;
        reported.add(name);
        const message = `${name}, checked at "${node.id}", reads ${subject}, which other parallel work of "${branch.fork.id}" may change unseen. Move the check or the change out of the fan-out.`;
        report(unit, 'racy-rule', message, { node: node.id });
      }
    }
  }
}
