import type { Compilable, CompiledQuery, Kysely, QueryResult } from 'kysely';
import type { Tables } from './tables.ts';

const SLOT = 'slot ';

/**
 * A query that is built once and then only given its values, since building one costs more than running it. `build` is
 * given a stand-in for each value that is not undefined, so it may pass them to the query but must not look at them.
 */
export function prepared<Values extends object, Row = unknown>(
  build: (database: Kysely<Tables>, values: Values) => Compilable<Row>,
): (database: Kysely<Tables>, values: Values) => Promise<QueryResult<Row>> {
  const byDialect = new WeakMap<object, Map<string, { query: CompiledQuery<Row>; names: (keyof Values)[] }>>();
  return (database, values) => {
    const { adapter } = database.getExecutor();
    const forms = byDialect.get(adapter) ?? new Map();
    const given = Object.keys(values).filter((name) => values[name as keyof Values] !== undefined);
    const key = given.join();
    if (!forms.has(key)) {
      const query = build(database, Object.fromEntries(given.map((name) => [name, SLOT + name])) as Values).compile();
      forms.set(key, { query, names: query.parameters.map((slot) => String(slot).slice(SLOT.length)) });
      byDialect.set(adapter, forms);
    }
    const { query, names } = forms.get(key);
    const parameters = names.map((name: keyof Values) => values[name]);
    return database.executeQuery({ sql: query.sql, query: query.query, queryId: query.queryId, parameters });
  };
}
