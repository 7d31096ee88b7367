import { describeRule } from '@interlock/engine';
import { currencyOf, type GraphDocument, hasErrors, titleOfField, titleOfNode, titleOfTool } from '@interlock/shared';
import { type ReactNode, useId, useMemo, useState } from 'react';
import {
  approvalRules,
  approversRules,
  type CommonRule,
  onceRules,
  orderRules,
  ruleFrom,
  timeRules,
} from '../../../document/common-rules.ts';
import { isEnd, isStart } from '../../../document/nodes.ts';
import { own } from '../../../document/path.ts';
import { nodeName } from '../../../document/subjects.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { DurationInput } from '../../../ui/DurationInput.tsx';
import { UNIT_MS } from '../../../ui/duration.ts';
import { Field } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { NumberInput } from '../../../ui/NumberInput.tsx';
import { type Option, Select } from '../../../ui/Select.tsx';
import { useDiagnostics, useGraph, usePlace, useSession } from '../../session/hooks.ts';

type Type = CommonRule['type'];

const TYPES: Option<Type>[] = [
  { value: 'before', label: 'A before B' },
  { value: 'once', label: 'At most once' },
  { value: 'approval', label: 'Approval above an amount' },
  { value: 'fresh', label: 'Fresh code' },
  { value: 'cooled', label: 'Cooling-off' },
  { value: 'approvers', label: 'Two approvers' },
];

/** What a rule about time asks for, and the time that it starts with. */
const TIMES = {
  fresh: { label: 'At most this long ago', ms: 5 * UNIT_MS.minutes },
  cooled: { label: 'At least this long ago', ms: UNIT_MS.days },
};

const NEEDS_STEP =
  'This needs a step with one way to succeed, and a tool or a node that does not run in parallel with it.';

/** Says what a graph needs before it can have a rule of each type. */
const NEEDS: Record<Type, string> = {
  before: 'This needs a step, and a tool or another node that does not run in parallel with it.',
  fresh: NEEDS_STEP,
  cooled: NEEDS_STEP,
  approvers: 'This needs an irreversible tool.',
  once: 'This needs a tool that only one parallel branch calls.',
  approval:
    'This needs a tool that takes a number, and a step that asks a person and does not run in parallel with it.',
};

/** Gives a rule's answer to each of the questions that tell it from the others of its type. */
function answersOf(graph: GraphDocument, common: CommonRule): [question: string, answer: Option][] {
  const tool = (name: string): Option => ({ value: `tool:${name}`, label: titleOfTool(name) });
  const node = (id: string): Option => ({ value: `node:${id}`, label: nodeName(graph, id) });
  if (common.type === 'once' || common.type === 'approvers') return [['Tool', tool(common.tool)]];
  if (common.type !== 'approval') {
    const { at } = common;
    return [
      [
        'Before',
        'tool' in at ? { ...tool(at.tool), group: 'Any call of a tool' } : { ...node(at.node), group: 'A node' },
      ],
    ];
  }
  return [
    ['Tool', tool(common.tool)],
    ['Needs approval at', node(common.step)],
    ['When its', { value: common.argument, label: titleOfField(common.argument) }],
  ];
}

interface Question {
  label: string;
  options: Option[];
  value?: string;
}

/** Narrows the rules on offer by one question after another. Each offers only the answers that some rule has left. */
function narrow(
  graph: GraphDocument,
  offered: CommonRule[],
  chosen: Record<string, string>,
): { questions: Question[]; common?: CommonRule } {
  let left = offered.map((common) => ({ common, answers: new Map(answersOf(graph, common)) }));
  const questions = [...(left[0]?.answers.keys() ?? [])].map((label) => {
    const all = left.flatMap(({ answers }) => answers.get(label) ?? []);
    const options = [...new Map(all.map((option) => [option.value, option])).values()];
    const value = (options.find((option) => option.value === chosen[label]) ?? options[0])?.value;
    left = left.filter(({ answers }) => answers.get(label)?.value === value);
    return { label, options, value };
  });
  return { questions, common: left[0]?.common };
}

export function CommonRuleDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const graph = useGraph();
  const { root, path } = usePlace();
  const form = useId();
  const isFaulty = hasErrors(useDiagnostics());
  const steps = graph.nodes.filter((node) => !isStart(node) && !isEnd(node));
  const [type, setType] = useState<Type>('before');
  const [step, setStep] = useState(steps[0]?.id);
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const [above, setAbove] = useState<number>();
  const [ms, setMs] = useState<number>();
  const time = type === 'fresh' || type === 'cooled' ? TIMES[type] : undefined;
  const offered = useMemo((): CommonRule[] => {
    if (type === 'before') return step === undefined ? [] : orderRules({ root, path }, step);
    if (type === 'fresh' || type === 'cooled') return step === undefined ? [] : timeRules({ root, path }, type, step);
    if (type === 'approvers') return approversRules({ root, path });
    return type === 'once' ? onceRules({ root, path }) : approvalRules({ root, path });
  }, [root, path, type, step]);
  const { questions, common } = narrow(graph, offered, chosen);
  const timed = common && 'ms' in common ? { ...common, ms: ms ?? TIMES[common.type].ms } : common;
  const whole = timed?.type !== 'approval' ? timed : above === undefined ? undefined : { ...timed, above };
  const rule = whole && ruleFrom(graph, whole);

  return (
    <Dialog
      title="Add a common rule"
      description="It is proved at once, and you can edit it like any other rule."
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" type="submit" form={form} disabled={!rule}>
            Add rule
          </Button>
        </>
      }
    >
      <form
        id={form}
        className="flex flex-col gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          if (!rule) return;
          session.document.edit((before) => ({ ...before, rules: [...(before.rules ?? []), rule] }));
          onClose();
        }}
      >
        <Field label="Kind of rule">
          <Select value={type} options={TYPES} onChange={setType} />
        </Field>
        {(type === 'before' || time) && step !== undefined && (
          <Field label="This must pass">
            <Select
              value={step}
              options={steps.map((node) => ({ value: node.id, label: titleOfNode(node) }))}
              onChange={setStep}
            />
          </Field>
        )}
        {questions.map(({ label, options, value }) => (
          <Field key={label} label={label}>
            <Select value={value} options={options} onChange={(next) => setChosen({ ...chosen, [label]: next })} />
          </Field>
        ))}
        {common?.type === 'approval' && (
          <Field label="Is above">
            <NumberInput
              currency={currencyOf(own(own(graph.tools, common.tool)?.input?.properties, common.argument))}
              integer={own(own(graph.tools, common.tool)?.input?.properties, common.argument)?.type === 'integer'}
              min={Number.MIN_SAFE_INTEGER}
              max={Number.MAX_SAFE_INTEGER}
              value={above}
              onChange={setAbove}
              placeholder="An amount"
            />
          </Field>
        )}
        {time && (
          <Field key={type} label={time.label}>
            <DurationInput label={time.label} fallback={time.ms} value={ms} onChange={setMs} />
          </Field>
        )}
        {isFaulty && (
          <Notice tone="warn">
            The graph has errors, which may hide one in this rule. Mend them first to be sure.
          </Notice>
        )}
        {!common && <Notice tone="neutral">{NEEDS[type]}</Notice>}
        {rule && <p className="rounded-lg bg-accent-soft px-2.5 py-2 wrap-anywhere">{describeRule(rule, graph)}</p>}
      </form>
    </Dialog>
  );
}
