import type { Caller, PasswordChange, Person, SignIn } from '@interlock/shared';
import type { Logger } from 'pino';
import type { Identify } from '../../platform/access/caller.ts';
import type { Database } from '../../platform/db/schema.ts';
import { DomainError } from '../../platform/errors.ts';
import { openSessions, type Sessions } from './sessions.ts';
import type { AccountStore } from './store.ts';
import { throttled } from './throttle.ts';

/** Signs people in, and finds who made a request. An `address` is a client's IP address, and `Headers` set its cookie. */
export interface AccountService {
  identify: Identify;
  signIn(credentials: SignIn, address: string): Promise<{ caller: Caller; headers: Headers }>;
  signOut(request: Request): Promise<Headers>;
  /** Ends all of the caller's sessions, and opens a new one. */
  changePassword(caller: Caller, change: PasswordChange, address: string): Promise<Headers>;
}

function callerFor(person: Person | undefined): Caller | undefined {
  if (!person || person.disabled) return undefined;
  return { id: person.id, name: person.name, kind: 'person', roles: person.roles, email: person.email };
}

/** `publicUrl` is the address of the proxy in front of the server, if there is one. */
export async function openAccountService(
  store: AccountStore,
  database: Database,
  logger: Logger,
  publicUrl?: URL,
): Promise<AccountService> {
  const sessions = await openSessions(database, logger, publicUrl);
  const openSession = (credentials: SignIn, address: string): ReturnType<Sessions['open']> =>
    throttled(database, { email: credentials.email, address }, () => sessions.open(credentials));

  return {
    // Roles are read for every request, so a change to them applies at once.
    async identify(request) {
      // A scheme other than Bearer is ignored, since it may be meant for a proxy.
      const key = /^Bearer +(.*)$/i.exec(request.headers.get('Authorization') ?? '')?.[1];
      if (key !== undefined) return store.callerWithKey(key);
      const id = await sessions.personIdOf(request);
      return id === undefined ? undefined : callerFor(await store.findPerson('id', id));
    },

    async signIn(credentials, address) {
      const { personId, headers } = await openSession(credentials, address);
      const caller = callerFor(await store.findPerson('id', personId));
      if (!caller) throw new DomainError('forbidden', 'This account is disabled. An admin can enable it.');
      return { caller, headers };
    },

    signOut: sessions.close,

    async changePassword(caller, { current, password }, address) {
      const person = await store.findPerson('id', caller.id);
      if (!person) throw new DomainError('invalid', 'A service has a key, and no password.');
      await openSession({ email: person.email, password: current }, address).catch((error) => {
        // Passed on as it is, this error would tell the client that its own session has ended.
        const isWrong = error instanceof DomainError && error.code === 'unauthenticated';
        throw isWrong ? new DomainError('invalid', 'The current password is wrong.') : error;
      });
      await store.changePerson(person.id, { password }, caller);
      return (await sessions.open({ email: person.email, password })).headers;
    },
  };
}
