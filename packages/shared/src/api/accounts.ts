import { z } from 'zod';
import { actorSchema } from '../schemas/access.ts';

export const PASSWORD_LENGTH = { min: 12, max: 128 };

/** The admin manages people, and a person answers for each key, so a key cannot make another. */
export const KEY_ROLES = ['view', 'edit', 'publish', 'run', 'answer'] as const;

const nameSchema = z.string().trim().min(1, 'Give a name').max(100);
const emailSchema = z.string().trim().toLowerCase().max(254).pipe(z.email('Give an email address'));
const rolesSchema = z.array(z.string().trim().min(1, 'A role needs a name').max(100)).max(100);
const passwordSchema = z
  .string()
  .min(PASSWORD_LENGTH.min, `Use at least ${PASSWORD_LENGTH.min} characters`)
  .max(PASSWORD_LENGTH.max, `Use at most ${PASSWORD_LENGTH.max} characters`);
/** One that is being tried, not chosen. */
const attemptSchema = z.string().max(PASSWORD_LENGTH.max);

export const signInSchema = z.strictObject({ email: emailSchema, password: attemptSchema });
export type SignIn = z.infer<typeof signInSchema>;

export const passwordChangeSchema = z.strictObject({ current: attemptSchema, password: passwordSchema });
export type PasswordChange = z.infer<typeof passwordChangeSchema>;

export const personSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  roles: z.array(z.string()),
  disabled: z.boolean(),
});
export type Person = z.infer<typeof personSchema>;

export const newPersonSchema = z.strictObject({
  name: nameSchema,
  email: emailSchema,
  password: passwordSchema,
  roles: rolesSchema,
});
export type NewPerson = z.infer<typeof newPersonSchema>;

/** What is left out stays as it is. */
export const personChangeSchema = newPersonSchema.omit({ email: true }).extend({ disabled: z.boolean() }).partial();
export type PersonChange = z.infer<typeof personChangeSchema>;

export const apiKeySchema = z.object({
  id: z.string(),
  name: z.string(),
  /** How the key begins, to tell it from others. */
  prefix: z.string(),
  roles: z.array(z.string()),
  madeBy: actorSchema,
  madeAt: z.number(),
  revokedAt: z.number().optional(),
});
export type ApiKey = z.infer<typeof apiKeySchema>;

export const newKeySchema = z.strictObject({
  name: nameSchema,
  roles: z.array(z.enum(KEY_ROLES)).min(1, 'Give it a role'),
});
export type NewKey = z.infer<typeof newKeySchema>;

/** The one reply that holds the key itself. */
export const issuedKeySchema = apiKeySchema.extend({ key: z.string() });
export type IssuedKey = z.infer<typeof issuedKeySchema>;
