import { z } from 'zod';
import { actorSchema } from '../schemas/access.ts';

export const PASSWORD_LENGTH = { min: 12, max: 128 };

/** The roles that an API key may have. `admin` is left out, so that a key cannot manage people or make other keys. */
export const KEY_ROLES = ['view', 'edit', 'publish', 'run', 'answer', 'signal'] as const;

const nameSchema = z.string().trim().min(1, 'Give a name').max(100);
const emailSchema = z.string().trim().toLowerCase().max(254).pipe(z.email('Give an email address'));
const rolesSchema = z.array(z.string().trim().min(1, 'A role needs a name').max(100)).max(100);
const passwordSchema = z
  .string()
  .min(PASSWORD_LENGTH.min, `Use at least ${PASSWORD_LENGTH.min} characters`)
  .max(PASSWORD_LENGTH.max, `Use at most ${PASSWORD_LENGTH.max} characters`);
/** A password that is being checked. The minimum length applies only when a password is chosen. */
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

/** A change to a person. Keys that are left out keep their values. */
export const personChangeSchema = newPersonSchema.omit({ email: true }).extend({ disabled: z.boolean() }).partial();
export type PersonChange = z.infer<typeof personChangeSchema>;

export const apiKeySchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The first characters of the key, by which people tell it from others. */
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

/** The reply to creating a key. No other reply holds the key itself. */
export const issuedKeySchema = apiKeySchema.extend({ key: z.string() });
export type IssuedKey = z.infer<typeof issuedKeySchema>;
