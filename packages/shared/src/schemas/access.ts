import { z } from 'zod';

/** Who did something, as they were named at the time. */
export const actorSchema = z.object({ id: z.string(), name: z.string(), kind: z.enum(['local', 'person', 'service']) });
export type Actor = z.infer<typeof actorSchema>;

/** The built-in roles. Any other role is a name that a graph's interrupts ask for, such as `risk_officer`. */
export const PERMISSIONS = ['view', 'edit', 'publish', 'run', 'answer', 'signal', 'admin'] as const;
export type Permission = (typeof PERMISSIONS)[number];

/** Whoever makes a request. On a server without accounts, the caller's kind is `local`. */
export const callerSchema = actorSchema.extend({
  roles: z.array(z.string()),
  /** A person's email, by which a start's `onBehalfOf` names them. */
  email: z.string().optional(),
  /** For a service, the id of the person who made its key. */
  madeBy: z.string().optional(),
});
export type Caller = z.infer<typeof callerSchema>;

/** Whom a start is for. Letter case does not tell two addresses apart, so it is kept in lower case. */
export const onBehalfOfSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .regex(/^[^\s@]+@[^\s@]+$/, 'Give an email address, such as priya@example.com')
  .describe('The email of the person whom the run is for, who then counts as its starter too.');

/** A caller's email as `onBehalfOf` would have it. A program that has no other ids for people may use it as the id. */
export const emailOf = ({ id, email = id }: Caller): string => email.trim().toLowerCase();

/** Whether a caller started a run, or had it started on their behalf. */
export const isStarter = (caller: Caller, run: { startedBy?: Actor; onBehalfOf?: string }): boolean =>
  run.startedBy?.id === caller.id || run.onBehalfOf === emailOf(caller);

export const actorOf = ({ id, name, kind }: Actor): Actor => ({ id, name, kind });

/** Whether a caller has a permission. No role includes another, except that `edit` and `publish` include `view`. */
export function can({ roles }: Caller, permission: Permission): boolean {
  return roles.includes(permission) || (permission === 'view' && (roles.includes('edit') || roles.includes('publish')));
}
