import {
  type Expectation,
  type GraphDocument,
  isJsonObject,
  type Json,
  portsOf,
  type ValueSchema,
} from '@interlock/shared';
import type { ReactNode } from 'react';
import { sentenceCase } from '../../../common/words.ts';
import { withKey } from '../../../document/records.ts';
import { calledSubgraph } from '../../../document/subgraphs.ts';
import { nodeName } from '../../../document/subjects.ts';
import { DurationInput } from '../../../ui/DurationInput.tsx';
import { Field } from '../../../ui/Field.tsx';
import { Group } from '../../../ui/Group.tsx';
import type { Choice } from '../../../ui/Picker.tsx';
import { Select } from '../../../ui/Select.tsx';
import { ValueInput } from '../../../ui/ValueInput.tsx';
import { blankValue } from '../../../ui/values.ts';
import { RemoveButton } from '../../widgets/Card.tsx';
import { AddPicker } from '../../widgets/scenarios/AddPicker.tsx';
import { SomeFields } from '../../widgets/scenarios/SomeFields.tsx';

type Key = keyof Expectation;

const TITLES: Record<Key, string> = {
  status: 'Status',
  cause: 'Cause of an unknown status',
  end: 'Ends at',
  visits: 'Goes through',
  avoids: 'Never goes through',
  calls: 'Number of calls',
  args: 'Arguments of the last call',
  state: 'State at the end',
  output: 'Output',
  reply: 'Reply',
  said: 'Says on the way',
  brokenRules: 'Blocked by',
  elapsedMs: 'Takes',
};
const KEYS = Object.keys(TITLES) as Key[];

/** Lists each node and each of its ports, including those inside a subgraph, one level down. */
function places(root: GraphDocument, graph: GraphDocument = root, prefix = ''): Choice[] {
  return graph.nodes.flatMap((node) => {
    const [value, label] = [prefix + node.id, prefix + (node.label || node.id)];
    const exits = portsOf(node, graph.tools).map(({ name }) => ({
      value: `${value}.${name}`,
      label: `${label} → ${name}`,
    }));
    const called = calledSubgraph(node);
    const inner = called !== undefined && prefix === '' ? root.subgraphs?.[called] : undefined;
    return [{ value, label }, ...exits, ...(inner?.nodes ? places(root, inner, `${value}/`) : [])];
  });
}

function rules({ rules: own = [], tools = {} }: GraphDocument): Choice[] {
  const builtIn = Object.entries(tools).flatMap(([name, { effect, requires }]) => [
    ...(effect === 'irreversible' ? [`approval:${name}`] : []),
    ...(requires?.length ? [`requires:${name}`] : []),
  ]);
  return [...own.map(({ id }) => id), ...builtIn].map((value) => ({ value }));
}

interface ExpectFormProps {
  root: GraphDocument;
  shape: ValueSchema;
  expectation: Expectation;
  onChange: (expectation: Expectation) => void;
}

export function ExpectForm({ root, shape: { properties = {} }, expectation, onChange }: ExpectFormProps): ReactNode {
  // Each control below passes only values of its own key's type.
  const put = (key: Key, value: Json | undefined): void =>
    onChange(withKey(expectation, key, value as Expectation[Key]));
  const blank = (key: Key): Json =>
    key === 'status' ? 'succeeded' : key === 'cause' ? 'failed' : blankValue(properties[key] ?? {});

  function control(key: Key, value: Json): ReactNode {
    const schema = properties[key] ?? {};
    const frame = {
      label: TITLES[key],
      aside: <RemoveButton what={TITLES[key]} onRemove={() => put(key, undefined)} />,
    };
    const set = (next: Json | undefined): void => put(key, next ?? blank(key));
    if (key === 'status' || key === 'cause' || key === 'end') {
      const labelOf = (name: string): string => (key === 'end' ? nodeName(root, name) : sentenceCase(name));
      const options = (schema.enum ?? []).map((name) => ({ value: String(name), label: labelOf(String(name)) }));
      return (
        <Field key={key} {...frame}>
          <Select value={String(value)} options={options} onChange={set} />
        </Field>
      );
    }
    if (key === 'elapsedMs') {
      return (
        <Field key={key} {...frame}>
          <DurationInput required label={frame.label} min={0} value={Number(value)} onChange={set} />
        </Field>
      );
    }
    if (key === 'visits' || key === 'avoids' || key === 'brokenRules') {
      const isRules = key === 'brokenRules';
      return (
        <Group key={key} {...frame}>
          <Names
            what={isRules ? 'rule' : 'step'}
            names={expectation[key] ?? []}
            choices={isRules ? rules(root) : places(root)}
            onChange={set}
          />
        </Group>
      );
    }
    if (!isJsonObject(value)) return <ValueInput key={key} {...frame} schema={schema} value={value} onChange={set} />;
    return (
      <Group key={key} {...frame}>
        <SomeFields
          what={key === 'calls' ? 'tool' : key === 'args' ? 'node' : 'field'}
          schema={schema}
          values={value}
          onChange={set}
        />
      </Group>
    );
  }

  return (
    <>
      {KEYS.map((key) => expectation[key] !== undefined && control(key, expectation[key]))}
      <AddPicker
        what="expectation"
        choices={KEYS.filter((key) => expectation[key] === undefined).map((value) => ({ value, label: TITLES[value] }))}
        onPick={(key) => put(key as Key, blank(key as Key))}
      />
    </>
  );
}

interface NamesProps {
  what: string;
  names: string[];
  choices: Choice[];
  onChange: (names: string[]) => void;
}

function Names({ what, names, choices, onChange }: NamesProps): ReactNode {
  const labels = new Map(choices.map(({ value, label }) => [value, label]));
  return (
    <div className="flex flex-wrap gap-1">
      {[...new Set(names)].map((name) => (
        <span key={name} className="flex min-w-0 items-center rounded-md bg-sunken pl-2 text-xs">
          <span className="truncate">{labels.get(name) ?? name}</span>
          <RemoveButton
            what={labels.get(name) ?? name}
            onRemove={() => onChange(names.filter((other) => other !== name))}
          />
        </span>
      ))}
      <AddPicker
        what={what}
        choices={choices.filter(({ value }) => !names.includes(value))}
        onPick={(name) => onChange([...names, name])}
      />
    </div>
  );
}
