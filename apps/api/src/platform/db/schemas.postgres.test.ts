import { join } from 'node:path';
import { closeDatabase, openDatabase } from '@interlock/runtime/database';
import { SANDBOX_SCHEMA } from '@interlock/sandbox';
import { temporaryDirectory } from '@interlock/test-support/files';
import { describe, expect, it } from 'vitest';
import { testStorage } from '../../testing/storage.ts';
import { GRAPHS } from './migrations.ts';

/** Each column as `table.column type`. */
async function columnsOf(database, isOurs) {
  const tables = (await database.introspection.getTables()).filter(isOurs);
  const type = ({ dataType }) => ({ integer: 'int8' })[dataType.toLowerCase()] ?? dataType.toLowerCase();
  return tables.flatMap(({ name, columns }) => columns.map((one) => `${name}.${one.name} ${type(one)}`)).sort();
}

describe('the migrations of both dialects', () => {
  it.each([GRAPHS, SANDBOX_SCHEMA])('give $name the same tables, columns and types', async (schema) => {
    const directory = temporaryDirectory();
    const sqlite = await openDatabase(join(directory, 'test.db'), schema);
    const expected = await columnsOf(sqlite, () => true).finally(() => closeDatabase(sqlite));
    const postgres = (await (await testStorage(directory)).open(schema)).withoutPlugins();
    const isOurs = (table) => table.schema === `interlock_${schema.name}` && table.name !== 'migrations';
    expect(expected.length).toBeGreaterThan(20);
    expect(await columnsOf(postgres, isOurs)).toEqual(expected);
  });
});
