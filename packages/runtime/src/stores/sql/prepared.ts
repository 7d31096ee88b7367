import type { Compilable, CompiledQuery, Kysely } from 'kysely';
import type { Tables } from './tables.ts';

/**
 * A query that is built once and then only given its values, since building one costs more than running it. The values
 * must have the same keys each time. `build` gets each one's name in its place, to pass on and not to look at.
 */
export function prepared<Values extends object, Row = unknown>(
  build: (database: Kysely<Tables>, values: Values) => Compilable<Row>,
): (database: Kysely<Tables>, values: Values) => CompiledQuery<Row> {
  const byDialect = new WeakMap<object, { form: CompiledQuery<Row>; names: (keyof Values)[] }>();
  return (database, values) => {
    const { adapter } = database.getExecutor();
    let built = byDialect.get(adapter);
    if (!built) {
      const slots = Object.fromEntries(Object.keys(values).map((name) => [name, name]));
      const form = build(database, slots as Values).compile();
      built = { form, names: form.parameters as (keyof Values)[] };
      byDialect.set(adapter, built);
    }
    const { sql, query, queryId } = built.form;
    return { sql, query, queryId, parameters: built.names.map((name) => values[name]) };
  };
}
