import { join } from 'node:path';
import { closeDatabase, openDatabase } from '@interlock/runtime/database';
import { temporaryDirectory } from '@interlock/test-support/files';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { MIGRATIONS } from '../../platform/db/schema.ts';
import { GraphStore } from './store.ts';

describe('migration 1', () => {
  it('makes tables whose rows this version reads', async () => {
    const path = join(temporaryDirectory(), 'graphs.db');
    const database = await openDatabase(path, MIGRATIONS.slice(0, 1));
    await sql`insert into revisions values (7, 'a', 2, 100, '{"name":"Kept"}')`.execute(database);
    await sql`insert into graphs values ('a', 7)`.execute(database);
    await closeDatabase(database);

    const store = await GraphStore.open(path);
    expect(await store.latest('a')).toEqual({ id: 'a', revision: 2, updatedAt: 100, document: { name: 'Kept' } });
    await store.close();
  });
});
