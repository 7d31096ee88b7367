import { graphSchema } from '@interlock/shared';

/** The format as JSON Schema 2020-12. It holds a document's shape; what needs the whole graph is left to `compile`. */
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
