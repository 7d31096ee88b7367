import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { lockedTransaction } from '@interlock/runtime/locks';
import type { Actor, ApiKey, Caller, IssuedKey, NewKey } from '@interlock/shared';
import type { Database } from '../../platform/db/schema.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { AuditLog } from '../audit/store.ts';

/** A key is 256 random bits, so unlike a password it needs neither salt nor a slow hash. */
const hashOf = (key: string): string => createHash('sha256').update(key).digest('hex');

/** The API keys of services. Only a key's hash is kept. */
export class Keys {
  readonly #database: Database;
  readonly #audit: AuditLog;

  constructor(database: Database, audit: AuditLog) {
    this.#database = database;
    this.#audit = audit;
  }

  /** Newest first, revoked ones too. */
  async list(): Promise<ApiKey[]> {
    const rows = await this.#database
      .selectFrom('api_keys')
      .innerJoin('people', 'people.id', 'made_by')
      .selectAll('api_keys')
      .select('people.name as maker')
      .orderBy('made_at', 'desc')
      .execute();
    return rows.map((row) => ({
      id: row.id,
      name: row.name,
      prefix: row.prefix,
      roles: JSON.parse(row.roles),
      madeBy: { id: row.made_by, name: row.maker, kind: 'person' },
      madeAt: row.made_at,
      revokedAt: row.revoked_at ?? undefined,
    }));
  }

  async issue({ name, roles: given }: NewKey, who: Actor): Promise<IssuedKey> {
    const key = `ilk_${randomBytes(32).toString('base64url')}`;
    const [id, prefix, roles, madeAt] = [randomUUID(), key.slice(0, 10), [...new Set(given)], Date.now()];
    await lockedTransaction(this.#database, 'accounts', async (transaction) => {
      await transaction
        .insertInto('api_keys')
        .values({ id, name, prefix, hash: hashOf(key), roles: JSON.stringify(roles), made_by: who.id, made_at: madeAt })
        .execute();
      await this.#audit.record({ who, action: 'key.made', detail: { key: id, name, roles } }, transaction);
    });
    return { id, name, prefix, roles, madeBy: { id: who.id, name: who.name, kind: who.kind }, madeAt, key };
  }

  revoke(id: string, who: Actor): Promise<void> {
    return lockedTransaction(this.#database, 'accounts', async (transaction) => {
      const row = await transaction.selectFrom('api_keys').selectAll().where('id', '=', id).executeTakeFirst();
      if (!row) throw new Problem(404, `There is no API key ${JSON.stringify(id)}.`);
      if (row.revoked_at !== null) return;
      await transaction.updateTable('api_keys').set({ revoked_at: Date.now() }).where('id', '=', id).execute();
      await this.#audit.record({ who, action: 'key.revoked', detail: { key: id, name: row.name } }, transaction);
    });
  }

  async holderOf(key: string): Promise<Caller | undefined> {
    const row = await this.#database
      .selectFrom('api_keys')
      .selectAll()
      .where('hash', '=', hashOf(key))
      .where('revoked_at', 'is', null)
      .executeTakeFirst();
    return row && { id: row.id, name: row.name, kind: 'service', roles: JSON.parse(row.roles), madeBy: row.made_by };
  }
}
