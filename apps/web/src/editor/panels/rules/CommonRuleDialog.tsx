import { describeRule } from '@interlock/engine';
import { type GraphDocument, kindOf, type NodeDocument } from '@interlock/shared';
import { type ReactNode, useId, useState } from 'react';
import { titleOf } from '../../../common/drawing/describe.ts';
import { type CommonRule, ruleFrom } from '../../../document/common-rules.ts';
import { isEnd, isStart } from '../../../document/nodes.ts';
import { own } from '../../../document/path.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Field } from '../../../ui/Field.tsx';
import { NumberInput } from '../../../ui/NumberInput.tsx';
import { type Option, Select } from '../../../ui/Select.tsx';
import { useGraph, useSession } from '../../session/hooks.ts';

const TYPES: Option<CommonRule['type']>[] = [
  { value: 'before', label: 'A before B' },
  { value: 'once', label: 'At most once' },
  { value: 'approval', label: 'Approval above an amount' },
];

type Blank = 'step' | 'place' | 'tool' | 'argument' | 'approver';

interface Question {
  blank: Blank;
  label: string;
  options: Option[];
  /** Tells the user what to add first, when there is nothing to choose from. */
  lacking: string;
}

const named = (name: string): Option => ({ value: name, label: name });

function amountsOf(graph: GraphDocument, tool: string): string[] {
  const parameters = Object.entries(own(graph.tools, tool)?.input?.properties ?? {});
  return parameters.flatMap(([name, { type, writeOnly }]) =>
    (type === 'integer' || type === 'number') && !writeOnly ? name : [],
  );
}

/** Lists the tools, with the riskiest effects first. */
function toolsByRisk({ tools = {} }: GraphDocument): string[] {
  return ['irreversible', 'write', 'read'].flatMap((risk) =>
    Object.entries(tools).flatMap(([name, { effect }]) => (effect === risk ? name : [])),
  );
}

const answerTo = ({ options }: Question, given?: string): string | undefined =>
  (options.find(({ value }) => value === given) ?? options[0])?.value;

function questionsFor(type: CommonRule['type'], graph: GraphDocument, chosenTool?: string): Question[] {
  const nodes = graph.nodes.filter((node) => !isStart(node));
  const option = (node: NodeDocument): Option => ({ value: node.id, label: titleOf(node) });
  const tools = toolsByRisk(graph);
  if (type === 'once')
    return [{ blank: 'tool', label: 'Tool', options: tools.map(named), lacking: 'Add a tool first.' }];
  if (type === 'before') {
    const places = [
      ...tools.map((name) => ({ value: `tool:${name}`, label: name, group: 'Any call of a tool' })),
      ...nodes.map((node) => ({ value: `node:${node.id}`, label: titleOf(node), group: 'A node' })),
    ];
    const steps = nodes.filter((node) => !isEnd(node)).map(option);
    return [
      { blank: 'step', label: 'This must pass', options: steps, lacking: 'Add a step first.' },
      { blank: 'place', label: 'Before', options: places, lacking: 'Add a tool or a node first.' },
    ];
  }
  const paying = tools.filter((name) => amountsOf(graph, name).length > 0).map(named);
  const tool: Question = { blank: 'tool', label: 'Tool', options: paying, lacking: 'No tool takes a number yet.' };
  const amounts = amountsOf(graph, answerTo(tool, chosenTool) ?? '').map(named);
  const approvers = nodes.filter((node) => kindOf(node).asks).map(option);
  return [
    tool,
    {
      blank: 'approver',
      label: 'Needs approval at',
      options: approvers,
      lacking: 'Add a step that asks a person first.',
    },
    { blank: 'argument', label: 'When its', options: amounts, lacking: 'Choose a tool first.' },
  ];
}

function commonRule(
  type: CommonRule['type'],
  answers: Partial<Record<Blank, string>>,
  above?: number,
): CommonRule | undefined {
  const { step, place, tool, argument, approver } = answers;
  if (type === 'once') return tool ? { type, tool } : undefined;
  if (type === 'approval')
    return tool && argument && approver && above !== undefined
      ? { type, tool, argument, above, step: approver }
      : undefined;
  const [kind, name] = place?.split(':') ?? [];
  return step && name ? { type, step, at: kind === 'tool' ? { tool: name } : { node: name } } : undefined;
}

export function CommonRuleDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const graph = useGraph();
  const form = useId();
  const [type, setType] = useState<CommonRule['type']>('before');
  const [chosen, setChosen] = useState<Partial<Record<Blank, string>>>({});
  const [above, setAbove] = useState<number>();
  const questions = questionsFor(type, graph, chosen.tool);
  const answers = Object.fromEntries(questions.map((one) => [one.blank, answerTo(one, chosen[one.blank])]));
  const common = commonRule(type, answers, above);
  const isWhole =
    own(own(graph.tools, answers.tool ?? '')?.input?.properties, answers.argument ?? '')?.type === 'integer';
  const rule = common && ruleFrom(graph, common);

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
          if (rule) session.document.edit((before) => ({ ...before, rules: [...(before.rules ?? []), rule] }));
          onClose();
        }}
      >
        <Field label="Kind of rule">
          <Select value={type} options={TYPES} onChange={setType} />
        </Field>
        {questions.map(({ blank, label, options, lacking }) => (
          <Field key={blank} label={label} warning={options.length === 0 && lacking}>
            <Select
              value={answers[blank]}
              options={options}
              onChange={(value) => setChosen({ ...chosen, [blank]: value })}
            />
          </Field>
        ))}
        {type === 'approval' && (
          <Field label="Is above">
            <NumberInput integer={isWhole} value={above} onChange={setAbove} placeholder="50000" />
          </Field>
        )}
        {rule && <p className="rounded-lg bg-accent-soft px-2.5 py-2 wrap-anywhere">{describeRule(rule, graph)}</p>}
      </form>
    </Dialog>
  );
}
