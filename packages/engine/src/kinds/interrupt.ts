import type { GraphNode, JsonObject, ValueSchema } from '@interlock/shared';
import type { Template } from '../expressions/template.ts';
import { QUESTION_LIMITS } from '../limits.ts';
import { isCounted, needsPeople } from '../plan/approvers.ts';
import { checkSettles } from '../plan/arguments.ts';
import type { CompileContext } from '../plan/compile-context.ts';
import { fieldsSchema } from '../plan/field-schemas.ts';
import type { Behaviour } from '../run/behaviour.ts';
import { hasOpenCall } from '../run/ledger/repeats.ts';
import { settleCalls } from '../run/ledger/settles.ts';
import { ask, isEdit } from '../run/questions.ts';
import { render } from '../run/rules/evaluate.ts';
import {
  addToTranscript,
  isSecretField,
  noChanges,
  readField,
  replace,
  transcribeUserFields,
  write,
} from '../run/state/fields.ts';

const MADE_ALREADY = 'An earlier try of this may have gone through already. With other values, this is a second one.';

function checkQuorum({ quorum = 1, writes, edits }: GraphNode<'interrupt'>, context: CompileContext): void {
  if (quorum > QUESTION_LIMITS.quorum)
    context.report('invalid-document', `It can be at most ${QUESTION_LIMITS.quorum} people. Lower it.`, ['quorum']);
  if (quorum === 1 || writes.length + edits.length === 0) return;
  const detail =
    'Several people must approve the same values, so none of them can fill in or edit a field. Ask for the values in an earlier step, or let one person decide.';
  context.report('invalid-document', detail, ['quorum']);
}

export const interrupt: Behaviour<'interrupt', { question: Template; answers: Record<string, ValueSchema> }> = {
  compile(node, context) {
    const { plan, ports } = context.unit;
    for (const [index, name] of node.shows.entries()) context.read(name, ['shows', index]);
    for (const [index, name] of node.writes.entries()) context.write(name, ['writes', index], 'approved');
    for (const [index, name] of node.edits.entries()) {
      if (context.write(name, ['edits', index])) context.read(name, ['edits', index]);
    }
    for (const [choice, { port, writes }] of node.choices.entries()) {
      for (const [index, name] of writes.entries()) context.write(name, ['choices', choice, 'writes', index], port);
    }
    for (const [index, name] of node.authorizes.entries()) {
      context.find('tool', plan.tools, name, ['authorizes', index])?.approvers.push(node.id);
      plan.watchedNodes.add(node.id);
    }
    checkSettles(context, node.settles);
    checkQuorum(node, context);
    for (const [index, id] of node.notBy.entries()) context.find('node', ports, id, ['notBy', index]);
    const answers = Object.fromEntries([
      ['approved', fieldsSchema(plan.graph, [...node.writes, ...node.edits], node.writes)],
      ...node.choices.map(({ port, writes }) => [port, fieldsSchema(plan.graph, writes, writes)]),
      ['rejected', fieldsSchema(plan.graph, [], [])],
    ]);
    return { question: context.template(node.question, ['question']), answers };
  },

  enter(at) {
    const { source, spec } = at.node;
    const { timeoutMs, remindEveryMs, notBy, quorum = 1 } = source;
    const question = render(at, spec.question);
    // A question for someone with a role is not part of the conversation with the user.
    if (source.role === undefined) addToTranscript(at, 'assistant', question);
    const shows: JsonObject = Object.fromEntries(
      [...source.shows, ...source.edits].map((name) => [name, readField(at, name) ?? null]),
    );
    const labelled = source.choices.flatMap(({ port, label }) => (label ? [[port, label]] : []));
    const labels = labelled.length > 0 ? Object.fromEntries(labelled) : undefined;
    // The question warns of an open call, because the approver may have approved the same payment a moment ago.
    const isRetry =
      source.authorizes.length > 0 &&
      hasOpenCall(at, ({ graph, tool }) => graph === at.scope.graph && source.authorizes.includes(tool));
    const isDecision = source.edits.length > 0 || source.settles.length > 0 || at.graph.watchedNodes.has(source.id);
    const isReply = source.writes.length > 0 && !isDecision;
    ask(
      at,
      {
        question: isRetry ? `${question} ${MADE_ALREADY}` : question,
        shows,
        answers: spec.answers,
        labels,
        role: source.role,
        quorum: quorum > 1 ? quorum : undefined,
        reply: isReply || undefined,
      },
      { timeoutMs, remindEveryMs, notBy, needsPeople: needsPeople(at.graph, at.node) },
    );
    return undefined;
  },

  onAnswer(at, { port, value, message, people }) {
    transcribeUserFields(at, Object.keys(at.node.spec.answers[port]?.properties ?? {}), value);
    const changes = noChanges();
    for (const [name, written] of Object.entries(value)) {
      (isEdit(at, port, name) ? replace : write)(at, name, written, changes);
      if (!isSecretField(at.graph)(name)) at.snapshot.answeredAt = at.snapshot.seq;
    }
    settleCalls(at, port);
    return { port, changes, message, people: port === 'approved' && isCounted(at.graph, at.node) ? people : undefined };
  },
};
