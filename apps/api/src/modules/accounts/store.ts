import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { lockedTransaction } from '@interlock/runtime/locks';
import type {
  Actor,
  ApiKey,
  Caller,
  IssuedKey,
  JsonObject,
  NewKey,
  NewPerson,
  Person,
  PersonChange,
} from '@interlock/shared';
import type { Selectable } from 'kysely';
import type { Database, Tables } from '../../platform/db/schema.ts';
import { DomainError } from '../../platform/errors.ts';
import type { AuditLog } from '../audit/store.ts';

/** better-auth is loaded on first use, since a server without accounts never needs it. */
const hashPassword = async (password: string): Promise<string> =>
  (await import('better-auth/crypto')).hashPassword(password);

/** An API key is 256 random bits, so unlike a password it needs neither a salt nor a slow hash. */
const hashKey = (key: string): string => createHash('sha256').update(key).digest('hex');

function personOf({ id, name, email, roles, disabled }: Selectable<Tables['people']>): Person {
  return { id, name, email, roles: JSON.parse(roles), disabled: disabled === 1 };
}

export const isAdmin = ({ roles, disabled }: Person): boolean => !disabled && roles.includes('admin');

/** Stores people and API keys. Each change is written in one transaction with its audit entry. */
export class AccountStore {
  readonly #database: Database;
  readonly #audit: AuditLog;

  constructor(database: Database, audit: AuditLog) {
    this.#database = database;
    this.#audit = audit;
  }

  async listPeople(within = this.#database): Promise<Person[]> {
    return (await within.selectFrom('people').selectAll().orderBy('email').execute()).map(personOf);
  }

  async findPerson(by: 'id' | 'email', value: string, within = this.#database): Promise<Person | undefined> {
    const row = await within.selectFrom('people').selectAll().where(by, '=', value).executeTakeFirst();
    return row && personOf(row);
  }

  async addPerson({ name, email, password, roles }: NewPerson, who: Actor): Promise<Person> {
    const hash = await hashPassword(password);
    const person = { id: randomUUID(), name, email, roles: [...new Set(roles)], disabled: false };
    const { id } = person;
    const now = new Date().toISOString();
    const dated = { id, createdAt: now, updatedAt: now };
    return lockedTransaction(this.#database, 'accounts', async (transaction) => {
      if (await this.findPerson('email', email, transaction))
        throw new DomainError('conflict', `${email} already has an account.`);
      await transaction
        .insertInto('people')
        .values({ ...dated, name, email, emailVerified: 0, roles: JSON.stringify(person.roles) })
        .execute();
      await transaction
        .insertInto('passwords')
        .values({ ...dated, userId: id, accountId: id, providerId: 'credential', password: hash })
        .execute();
      const detail = { person: id, name, email, roles: person.roles };
      await this.#audit.record({ who, action: 'person.added', detail }, transaction);
      return person;
    });
  }

  /** Changes a person. Giving them a new password or disabling them also ends all their sessions. */
  async changePerson(id: string, { password, ...change }: PersonChange, who: Actor): Promise<Person> {
    const hash = password === undefined ? undefined : await hashPassword(password);
    return lockedTransaction(this.#database, 'accounts', async (transaction) => {
      const before = await this.findPerson('id', id, transaction);
      if (!before) throw new DomainError('not-found', `There is no person ${JSON.stringify(id)}.`);
      const { name = before.name, roles = before.roles, disabled = before.disabled } = change;
      const after = { ...before, name, roles: [...new Set(roles)], disabled };
      if (isAdmin(before) && !isAdmin(after) && (await this.listPeople(transaction)).filter(isAdmin).length === 1) {
        throw new DomainError('conflict', `${before.name} is the last admin. Make someone else an admin first.`);
      }

      const updatedAt = new Date().toISOString();
      await transaction
        .updateTable('people')
        .set({ name, roles: JSON.stringify(after.roles), disabled: Number(disabled), updatedAt })
        .where('id', '=', id)
        .execute();
      if (hash) {
        await transaction
          .updateTable('passwords')
          .set({ password: hash, updatedAt })
          .where('userId', '=', id)
          .execute();
        await transaction.deleteFrom('password_attempts').where('email', '=', before.email).execute();
      }
      if (hash || disabled) await transaction.deleteFrom('sessions').where('userId', '=', id).execute();

      for (const [action, more] of changesBetween(before, after, hash !== undefined)) {
        const detail = { person: id, name, email: before.email, ...more };
        await this.#audit.record({ who, action, detail }, transaction);
      }
      return after;
    });
  }

  /** Lists all keys, including revoked ones, newest first. */
  async listKeys(): Promise<ApiKey[]> {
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

  async issueKey({ name, roles: given }: NewKey, who: Actor): Promise<IssuedKey> {
    const key = `ilk_${randomBytes(32).toString('base64url')}`;
    const [id, prefix, roles, madeAt] = [randomUUID(), key.slice(0, 10), [...new Set(given)], Date.now()];
    await lockedTransaction(this.#database, 'accounts', async (transaction) => {
      await transaction
        .insertInto('api_keys')
        .values({
          id,
          name,
          prefix,
          hash: hashKey(key),
          roles: JSON.stringify(roles),
          made_by: who.id,
          made_at: madeAt,
        })
        .execute();
      await this.#audit.record({ who, action: 'key.made', detail: { key: id, name, roles } }, transaction);
    });
    return { id, name, prefix, roles, madeBy: { id: who.id, name: who.name, kind: who.kind }, madeAt, key };
  }

  revokeKey(id: string, who: Actor): Promise<void> {
    return lockedTransaction(this.#database, 'accounts', async (transaction) => {
      const row = await transaction.selectFrom('api_keys').selectAll().where('id', '=', id).executeTakeFirst();
      if (!row) throw new DomainError('not-found', `There is no API key ${JSON.stringify(id)}.`);
      if (row.revoked_at !== null) return;
      await transaction.updateTable('api_keys').set({ revoked_at: Date.now() }).where('id', '=', id).execute();
      await this.#audit.record({ who, action: 'key.revoked', detail: { key: id, name: row.name } }, transaction);
    });
  }

  /** Returns a person or a service with the roles that they have now, unless they are disabled or revoked. */
  async callerFor({ id, kind }: Actor): Promise<Caller | undefined> {
    if (kind === 'service') return this.#service('id', id);
    const person = await this.findPerson('id', id);
    return person && !person.disabled ? { id, name: person.name, kind, roles: person.roles } : undefined;
  }

  callerWithKey(key: string): Promise<Caller | undefined> {
    return this.#service('hash', hashKey(key));
  }

  async #service(by: 'id' | 'hash', value: string): Promise<Caller | undefined> {
    const row = await this.#database
      .selectFrom('api_keys')
      .selectAll()
      .where(by, '=', value)
      .where('revoked_at', 'is', null)
      .executeTakeFirst();
    return row && { id: row.id, name: row.name, kind: 'service', roles: JSON.parse(row.roles), madeBy: row.made_by };
  }
}

/** Yields the action and the details of each audit entry that a change to a person needs. */
function* changesBetween(before: Person, after: Person, hasNewPassword: boolean): Generator<[string, JsonObject]> {
  const given = after.roles.filter((role) => !before.roles.includes(role));
  const taken = before.roles.filter((role) => !after.roles.includes(role));
  if (after.name !== before.name) yield ['person.renamed', { was: before.name }];
  if (given.length + taken.length > 0) yield ['roles.changed', { given, taken }];
  if (after.disabled !== before.disabled) yield [after.disabled ? 'person.disabled' : 'person.enabled', {}];
  if (hasNewPassword) yield ['password.changed', {}];
}
