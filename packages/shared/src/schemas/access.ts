import { z } from 'zod';

/** Who did something, as they were named at the time. */
export const actorSchema = z.object({ id: z.string(), name: z.string(), kind: z.enum(['local', 'person', 'service']) });
export type Actor = z.infer<typeof actorSchema>;

/** The built-in roles. Any other role is a name that a graph's interrupts ask for, such as `risk_officer`. */
export const PERMISSIONS = ['view', 'edit', 'publish', 'run', 'answer', 'admin'] as const;
export type Permission = (typeof PERMISSIONS)[number];

/** Whoever makes a request. On a server without accounts, the caller's kind is `local`. */
export const callerSchema = actorSchema.extend({
  roles: z.array(z.string()),
  /** For a service, the id of the person who made its key. */
  madeBy: z.string().optional(),
});
export type Caller = z.infer<typeof callerSchema>;

export const actorOf = ({ id, name, kind }: Actor): Actor => ({ id, name, kind });

/** Whether a caller has a permission. No role includes another, except that `edit` and `publish` include `view`. */
export function can({ roles }: Caller, permission: Permission): boolean {
  return roles.includes(permission) || (permission === 'view' && (roles.includes('edit') || roles.includes('publish')));
}
