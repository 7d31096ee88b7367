import { lockedTransaction } from '@interlock/runtime/locks';
import type { Database } from '../../platform/db/schema.ts';
import { DomainError } from '../../platform/errors.ts';

export const ATTEMPT_WINDOW_MS = 15 * 60_000;

export interface Attempt {
  email: string;
  /** The client's IP address. */
  address: string;
}

/** The tightest limit is per email and address together, so a stranger's few guesses do not lock the owner out. */
const LIMITS: { same: (keyof Attempt)[]; max: number }[] = [
  { same: ['email', 'address'], max: 5 },
  { same: ['email'], max: 50 },
  { same: ['address'], max: 50 },
];

/** Runs `check`, which throws on a wrong password, unless this email or address has failed too often recently. */
export async function throttled<Result>(
  database: Database,
  attempt: Attempt,
  check: () => Promise<Result>,
): Promise<Result> {
  // The attempt is counted before it is checked. Otherwise concurrent guesses would all see a low count.
  await lockedTransaction(database, 'password attempts', (transaction) => count(transaction, attempt));
  const result = await check();
  await database
    .deleteFrom('password_attempts')
    .where((where) => where.and(attempt))
    .execute();
  return result;
}

async function count(transaction: Database, attempt: Attempt): Promise<void> {
  const now = Date.now();
  await transaction
    .deleteFrom('password_attempts')
    .where('at', '<=', now - ATTEMPT_WINDOW_MS)
    .execute();
  const related = await transaction
    .selectFrom('password_attempts')
    .selectAll()
    .where((where) => where.or(attempt))
    .orderBy('at', 'desc')
    .execute();
  const waits = LIMITS.map(({ same, max }) => {
    const oldest = related.filter((other) => same.every((part) => other[part] === attempt[part]))[max - 1];
    return oldest ? oldest.at + ATTEMPT_WINDOW_MS - now : 0;
  });
  const seconds = Math.ceil(Math.max(...waits) / 1000);
  if (seconds > 0) {
    const message = `Too many wrong passwords. Try again in ${Math.ceil(seconds / 60)} min, or ask an admin for a new one.`;
    throw new DomainError('rate-limited', message, { retryAfterSeconds: seconds });
  }
  await transaction
    .insertInto('password_attempts')
    .values({ ...attempt, at: now })
    .execute();
}
