import { closed } from '../schemas/closed.ts';
import { argumentsSchema, assignmentsSchema, nameSchema } from '../schemas/names.ts';
import { commonKeys, optional, required, settlesSchema } from './common.ts';
import { defineKind } from './definition.ts';
import { argumentsOf, listOf, refersTo, savedFrom } from './references.ts';

const schema = closed({
  ...commonKeys('tool'),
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
      ...(effect === undefined || effect === 'read' ? [optional('empty', 'no_result')] : []),
      optional('refused', 'refused'),
      optional('error', 'failed'),
      ...(effect === 'read' ? [] : [optional('unknown', 'unknown')]),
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
