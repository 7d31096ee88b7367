import {
  callPortSchema,
  type GraphDocument,
  type NodeDocument,
  type ScriptedCall,
  type ValueSchema,
} from '@interlock/shared';
import type { ReactNode } from 'react';
import { own } from '../../../document/path.ts';
import { pick, withKey } from '../../../document/records.ts';
import { Checkbox } from '../../../ui/Checkbox.tsx';
import { Select } from '../../../ui/Select.tsx';
import { ValueInput } from '../../../ui/ValueInput.tsx';
import { Card } from '../Card.tsx';
import { AddPicker } from './AddPicker.tsx';
import { SomeFields } from './SomeFields.tsx';

interface CallsFormProps {
  node: NodeDocument<'specialist'>;
  graph: GraphDocument;
  calls: ScriptedCall[];
  onChange: (calls: ScriptedCall[]) => void;
}

/** Reduces a schema to the arguments that the model chooses, by removing those that the graph binds. */
function unbound({ properties = {}, required = [] }: ValueSchema, bind: Record<string, string>): ValueSchema {
  const isFree = (name: string): boolean => !Object.hasOwn(bind, name);
  return { properties: pick(properties, isFree), required: required.filter(isFree) };
}

/** Maps each of a specialist's tools and subgraphs to the schema of the arguments that its model may give. */
function offeredTo({ tools = [] }: NodeDocument<'specialist'>, graph: GraphDocument): Map<string, ValueSchema> {
  return new Map(
    tools.map((given) => {
      const entry = typeof given === 'string' ? { tool: given } : given;
      const bind = ('bind' in entry && entry.bind) || {};
      if ('tool' in entry) return [entry.tool, unbound(own(graph.tools, entry.tool)?.input ?? {}, bind)];
      const { inputs = [], state = {} } = own(graph.subgraphs, entry.graph) ?? {};
      const properties = Object.fromEntries(inputs.map((name) => [name, state[name] ?? {}]));
      return [entry.graph, unbound({ properties }, bind)];
    }),
  );
}

/** Edits the calls that a specialist makes before it gives its reply. */
export function CallsForm({ node, graph, calls, onChange }: CallsFormProps): ReactNode {
  const offered = offeredTo(node, graph);
  return (
    <>
      {calls.map((call, index) => {
        const tool = own(graph.tools, call.tool);
        const put = <Key extends keyof ScriptedCall>(key: Key, value: ScriptedCall[Key]): void =>
          onChange(calls.with(index, withKey(call, key, value)));
        return (
          <Card
            // biome-ignore lint/suspicious/noArrayIndexKey: a call has no identity but its place
            key={index}
            what={`call ${index + 1}`}
            onRemove={() => onChange(calls.toSpliced(index, 1))}
            head={
              <>
                <span className="min-w-0 flex-1 truncate pl-1 text-xs leading-7">Calls {call.tool}</span>
                <Select
                  aria-label="Port of the call"
                  value={call.port}
                  options={callPortSchema.options.map((value) => ({ value, label: value }))}
                  onChange={(port) => put('port', port)}
                />
              </>
            }
          >
            <SomeFields
              what="argument"
              schema={offered.get(call.tool) ?? {}}
              values={call.args ?? {}}
              onChange={(args) => put('args', args)}
            />
            {call.port === 'ok' && (
              <ValueInput
                label="Result"
                schema={tool?.output ?? {}}
                value={call.value}
                onChange={(value) => put('value', value)}
              />
            )}
            {(tool?.effect === 'irreversible' || call.approved === false) && (
              <Checkbox
                label="A person approves it"
                checked={call.approved ?? true}
                onChange={(checked) => put('approved', checked ? undefined : false)}
              />
            )}
          </Card>
        );
      })}
      <AddPicker
        what="call"
        choices={[...offered.keys()].map((value) => ({ value }))}
        onPick={(tool) => onChange([...calls, { tool, args: {}, port: 'ok' }])}
      />
    </>
  );
}
