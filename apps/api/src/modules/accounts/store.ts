import { randomUUID } from 'node:crypto';
import { lockedTransaction } from '@interlock/runtime/locks';
import type { Actor, Caller, JsonObject, NewPerson, Person, PersonChange } from '@interlock/shared';
import { hashPassword } from 'better-auth/crypto';
import type { Selectable } from 'kysely';
import type { Database, Tables } from '../../platform/db/schema.ts';
import { Problem } from '../../platform/http/problem.ts';
import type { AuditLog } from '../audit/store.ts';

function personOf({ id, name, email, roles, disabled }: Selectable<Tables['people']>): Person {
  return { id, name, email, roles: JSON.parse(roles), disabled: disabled === 1 };
}

export const isAdmin = ({ roles, disabled }: Person): boolean => !disabled && roles.includes('admin');

/** Someone who is disabled is nobody. */
export function callerFor(person: Person | undefined): Caller | undefined {
  if (!person || person.disabled) return undefined;
  return { id: person.id, name: person.name, kind: 'person', roles: person.roles };
}

/** Those who may sign in. Each change and its entry in the audit log are one transaction. */
export class People {
  readonly #database: Database;
  readonly #audit: AuditLog;

  constructor(database: Database, audit: AuditLog) {
    this.#database = database;
    this.#audit = audit;
  }

  async list(within = this.#database): Promise<Person[]> {
    return (await within.selectFrom('people').selectAll().orderBy('email').execute()).map(personOf);
  }

  async find(by: 'id' | 'email', value: string, within = this.#database): Promise<Person | undefined> {
    const row = await within.selectFrom('people').selectAll().where(by, '=', value).executeTakeFirst();
    return row && personOf(row);
  }

  async add({ name, email, password, roles }: NewPerson, who: Actor): Promise<Person> {
    const hash = await hashPassword(password);
    const person = { id: randomUUID(), name, email, roles: [...new Set(roles)], disabled: false };
    const { id } = person;
    const now = new Date().toISOString();
    const dated = { id, createdAt: now, updatedAt: now };
    return lockedTransaction(this.#database, 'accounts', async (transaction) => {
      if (await this.find('email', email, transaction)) throw new Problem(409, `${email} already has an account.`);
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

  /** A new password, like being disabled, signs the person out everywhere. */
  async change(id: string, { password, ...change }: PersonChange, who: Actor): Promise<Person> {
    const hash = password === undefined ? undefined : await hashPassword(password);
    return lockedTransaction(this.#database, 'accounts', async (transaction) => {
      const before = await this.find('id', id, transaction);
      if (!before) throw new Problem(404, `There is no person ${JSON.stringify(id)}.`);
      const { name = before.name, roles = before.roles, disabled = before.disabled } = change;
      const after = { ...before, name, roles: [...new Set(roles)], disabled };
      if (isAdmin(before) && !isAdmin(after) && (await this.list(transaction)).filter(isAdmin).length === 1) {
        throw new Problem(409, `${before.name} is the last admin. Make someone else an admin first.`);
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
}

/** The action of each entry that a change makes in the audit log, and what is particular to it. */
function* changesBetween(before: Person, after: Person, hasNewPassword: boolean): Generator<[string, JsonObject]> {
  const given = after.roles.filter((role) => !before.roles.includes(role));
  const taken = before.roles.filter((role) => !after.roles.includes(role));
  if (after.name !== before.name) yield ['person.renamed', { was: before.name }];
  if (given.length + taken.length > 0) yield ['roles.changed', { given, taken }];
  if (after.disabled !== before.disabled) yield [after.disabled ? 'person.disabled' : 'person.enabled', {}];
  if (hasNewPassword) yield ['password.changed', {}];
}
