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
  /** Returns the headers that set the session's cookie. Throws if the email or the password is wrong. */
  open(credentials: SignIn): Promise<{ personId: string; headers: Headers }>;
  /** Ends the request's session, and returns the headers that clear its cookie. */
  close(request: Request): Promise<Headers>;
  personIdOf(request: Request): Promise<string | undefined>;
}

/** better-auth checks passwords and keeps sessions. Its own HTTP handler is never mounted, so sign-up has no route. */
export async function openSessions(database: Database, logger: Logger, publicUrl?: URL): Promise<Sessions> {
  const auth = betterAuth({
    // The type is `sqlite` on PostgreSQL too. It makes dates text and booleans numbers, which is what our columns hold.
    database: kyselyAdapter(database, { type: 'sqlite' }),
    secret: await cookieSecret(database),
    // better-auth requires a base URL, although it builds no link or redirect here.
    baseURL: publicUrl?.origin ?? 'http://localhost',
    telemetry: { enabled: false },
    logger: { level: 'error', log: (_level, message, err) => logger.error({ err }, message) },
    emailAndPassword: { enabled: true, disableSignUp: true },
    user: { modelName: 'people' },
    account: { modelName: 'passwords' },
    verification: { modelName: 'verifications' },
    session: { modelName: 'sessions', expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    advanced: {
      // better-auth's schema check would send SQLite queries to PostgreSQL.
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
      // If the password was reset while the old one was being checked, this sign-in must fail too.
      if (hash !== (await passwordHashOf(database, body.email))) throw wrongPassword();
      return { personId: response.user.id, headers };
    },
    close: async ({ headers }) => (await auth.api.signOut({ headers, returnHeaders: true })).headers,
    async personIdOf({ headers }) {
      try {
        return (await auth.api.getSession({ headers }))?.user.id;
      } catch (error) {
        // better-auth hides the cause of an error. If the database is down, this query throws an error that says so.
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

/** The secret that signs cookies is kept in the database, so that a restart signs nobody out. */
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
