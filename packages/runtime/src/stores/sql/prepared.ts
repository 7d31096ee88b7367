import type { Compilable, CompiledQuery, Kysely } from 'kysely';
import type { Tables } from './tables.ts';

/**
 * Compiles a query once and afterwards only binds its values, because building a query costs more than running it.
 * `build` is called with a placeholder for each value, which it must pass to Kysely without inspecting it. Anything else
 * that it passes is a literal, bound as it is. Every call must give values with the same keys.
 */
export function prepared<Values extends object, Row = unknown>(
  build: (database: Kysely<Tables>, values: Values) => Compilable<Row>,
): (database: Kysely<Tables>, values: Values) => CompiledQuery<Row> {
  const byDialect = new WeakMap<object, CompiledQuery<Row>>();
  return (database, values) => {
    const { adapter } = database.getExecutor();
    let template = byDialect.get(adapter);
    if (!template) {
      // A symbol cannot be mistaken for a literal, and it throws if it is used as text or as a number.
      const placeholders = Object.fromEntries(Object.keys(values).map((name) => [name, Symbol(name)]));
      template = build(database, placeholders as Values).compile();
      byDialect.set(adapter, template);
    }
    const { sql, query, queryId } = template;
    const parameters = template.parameters.map((parameter) => {
      if (typeof parameter !== 'symbol') return parameter;
      const value = values[parameter.description as keyof Values];
      if (value === undefined) throw new Error(`No value was given for ${parameter.description} in: ${sql}`);
      return value;
    });
    return { sql, query, queryId, parameters };
  };
}
