import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Caller } from '@interlock/shared';
import type { Logger } from 'pino';
import type { Identify } from '../../platform/access/caller.ts';
import type { Database } from '../../platform/db/schema.ts';
import type { AuditLog } from '../audit/store.ts';
import { keyRoutes } from './key-routes.ts';
import { Keys } from './keys.ts';
import { peopleRoutes } from './people-routes.ts';
import { signInRoutes } from './routes.ts';
import { openSessions } from './sessions.ts';
import { callerFor, isAdmin, People } from './store.ts';

/** What a server gains when it has accounts. Only then is this module, and better-auth with it, loaded. */
export interface Accounts {
  identify: Identify;
  routes: OpenAPIHono[];
  hasAdmin: boolean;
}

/** `publicUrl` is where people reach the server, if that is through a proxy. */
export async function openAccounts(
  database: Database,
  audit: AuditLog,
  logger: Logger,
  publicUrl?: URL,
): Promise<Accounts> {
  const people = new People(database, audit);
  const keys = new Keys(database, audit);
  const sessions = await openSessions(database, logger, publicUrl);

  // Roles are read for every request, so a change counts at once.
  async function identify(request: Request): Promise<Caller | undefined> {
    // Another scheme may be meant for a proxy in front.
    const key = /^Bearer +(.*)$/i.exec(request.headers.get('Authorization') ?? '')?.[1];
    if (key !== undefined) return keys.holderOf(key);
    const id = await sessions.personIdOf(request);
    return id === undefined ? undefined : callerFor(await people.find('id', id));
  }

  return {
    identify,
    routes: [
      signInRoutes({ database, people, sessions, isBehindProxy: publicUrl !== undefined }),
      peopleRoutes(people),
      keyRoutes(keys),
    ],
    hasAdmin: (await people.list()).some(isAdmin),
  };
}
