import { randomBytes } from 'node:crypto';
import { kyselyAdapter } from '@better-auth/kysely-adapter';
import type { SignIn } from '@interlock/shared';
import { isAPIError } from 'better-auth/api';
import { betterAuth } from 'better-auth/minimal';
import type { Logger } from 'pino';
import type { Database } from '../../platform/db/schema.ts';
import { DomainError } from '../../platform/errors.ts';

export const SESSION_SECONDS = 12 * 60 * 60;

export interface Sessions {
  /** Gives the headers that set the session's cookie, and throws a 401 on a wrong email or password. */
  open(credentials: SignIn): Promise<{ personId: string; headers: Headers }>;
  /** Gives the headers that clear the cookie. */
  close(request: Request): Promise<Headers>;
  personIdOf(request: Request): Promise<string | undefined>;
}

/** better-auth checks passwords and keeps sessions. Its own HTTP handler is never mounted, so sign-up has no route. */
export async function openSessions(database: Database, logger: Logger, publicUrl?: URL): Promise<Sessions> {
  const auth = betterAuth({
    // On PostgreSQL too: the type decides that dates are kept as text and booleans as numbers, as our columns are.
    database: kyselyAdapter(database, { type: 'sqlite' }),
    secret: await cookieSecret(database),
    // It needs one, but makes no link or redirect here.
    baseURL: publicUrl?.origin ?? 'http://localhost',
    telemetry: { enabled: false },
    logger: { level: 'error', log: (_level, message, err) => logger.error({ err }, message) },
    emailAndPassword: { enabled: true, disableSignUp: true },
    user: { modelName: 'people' },
    account: { modelName: 'passwords' },
    verification: { modelName: 'verifications' },
    session: { modelName: 'sessions', expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    advanced: {
      // Its check of the columns is in SQLite's own dialect.
      database: { validateSchema: false },
      cookiePrefix: 'interlock',
      useSecureCookies: publicUrl?.protocol === 'https:',
    },
  });
  await auth.$context;

  return {
    async open(body) {
      await database.deleteFrom('sessions').where('expiresAt', '<', new Date().toISOString()).execute();
      const hash = await passwordHashOf(database, body.email);
      const { response, headers } = await auth.api.signInEmail({ body, returnHeaders: true }).catch((error) => {
        throw isAPIError(error) && error.statusCode < 500 ? wrongPassword() : error;
      });
      // A reset ends every session, and must not miss one whose old password was being checked just then.
      if (hash !== (await passwordHashOf(database, body.email))) throw wrongPassword();
      return { personId: response.user.id, headers };
    },
    close: async ({ headers }) => (await auth.api.signOut({ headers, returnHeaders: true })).headers,
    async personIdOf({ headers }) {
      try {
        return (await auth.api.getSession({ headers }))?.user.id;
      } catch (error) {
        // better-auth hides the cause. Where that is the database, this fails in its place and says so.
        await database.selectFrom('sessions').select('id').limit(1).execute();
        throw error;
      }
    },
  };
}

const wrongPassword = (): DomainError => new DomainError('unauthenticated', 'The email or the password is wrong.');

async function passwordHashOf(database: Database, email: string): Promise<string | undefined> {
  const row = await database
    .selectFrom('passwords')
    .innerJoin('people', 'people.id', 'userId')
    .select('password')
    .where('email', '=', email)
    .executeTakeFirst();
  return row?.password;
}

/** Kept in the database, so that a restart signs nobody out. */
async function cookieSecret(database: Database): Promise<string> {
  const name = 'cookie_secret';
  const { value } = await database
    .insertInto('account_settings')
    .values({ name, value: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}
