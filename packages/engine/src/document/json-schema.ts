import { graphSchema } from '@interlock/shared';

/** Returns the graph format as JSON Schema 2020-12. It describes only the shape, and `compile` checks the rest. */
export function graphJsonSchema(): Record<string, unknown> {
  const { $schema, ...shape } = graphSchema.toJSONSchema({
    io: 'input',
    reused: 'ref',
    override({ jsonSchema }): void {
      if (jsonSchema.additionalProperties === false) jsonSchema.patternProperties = { '^x-': {} };
    },
  });
  return { $schema, title: 'Interlock graph', ...shape };
}
