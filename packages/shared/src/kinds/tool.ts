import { argumentsSchema, assignmentsSchema, nameSchema } from '../schemas/names.ts';
import { optional, required, settlesSchema } from './common.ts';
import { defineKind, schemaOfKind } from './definition.ts';
import { argumentsOf, listOf, refersTo, savedFrom } from './references.ts';

const schema = schemaOfKind('tool', {
  tool: nameSchema,
  args: argumentsSchema,
  save: assignmentsSchema,
  settles: settlesSchema,
});

export const tool = defineKind(schema, {
  flow: 'step',
  ports: (node, tools) => {
    // If the tool does not exist, the node has the ports of both a read and a write, so that its edges stay in place.
    const effect = tools[node.tool]?.effect;
    return [
      required('ok'),
      ...(effect === undefined || effect === 'read' ? [optional('empty', 'no_result', 'answer')] : []),
      optional('refused', 'refused', 'failure'),
      optional('error', 'failed', 'failure'),
      ...(effect === 'read' ? [] : [optional('unknown', 'unknown', 'failure')]),
    ];
  },
  successPort: 'ok',
  references: ({ tool: name }) => ({
    tool: refersTo('tool', 'call'),
    args: argumentsOf({ type: 'tool', name }),
    save: savedFrom({ type: 'tool', name }),
    settles: listOf(refersTo('tool', 'settle')),
  }),
  calls: 'tool',
  awaits: 'result',
  asks: false,
  says: false,
  model: false,
  forks: false,
});
