import { AccountStore } from '@interlock/api/modules/accounts/store';
import { AuditLog } from '@interlock/api/modules/audit/store';
import { GRAPHS } from '@interlock/api/platform/db/migrations';
import type { Tables } from '@interlock/api/platform/db/schema';
import { openStorage } from '@interlock/api/platform/db/storage';
import { describeIssues, newPersonSchema, PERMISSIONS } from '@interlock/shared';
import { describeLocation, locationOf } from '../support/location.ts';
import { OPERATOR } from '../support/operator.ts';
import { CommandError, EXIT, type ExitStatus, reasonOf } from '../terminal/exit.ts';
import { readPassword } from '../terminal/password.ts';

/** Makes an admin. An existing account gets the role and a new password, which helps when every admin is locked out. */
export async function adminCommand(email: string, options: { name?: string; data: string }): Promise<ExitStatus> {
  const checked = newPersonSchema.safeParse({
    email,
    name: options.name ?? email.split('@')[0],
    password: await readPassword(),
    roles: PERMISSIONS,
  });
  if (!checked.success) throw new CommandError(describeIssues(checked.error, 'The admin'));
  const admin = checked.data;

  const location = locationOf(options.data);
  const refuse = (error: unknown): never => {
    throw new CommandError(`Cannot use the data in ${describeLocation(location)}: ${reasonOf(error)}`);
  };
  const storage = await openStorage(location).catch(refuse);
  try {
    const database = await storage.open<Tables>(GRAPHS).catch(refuse);
    const accounts = new AccountStore(database, new AuditLog(database));
    const known = await accounts.findPerson('email', admin.email);
    if (known) {
      const change = { password: admin.password, roles: [...known.roles, 'admin'], disabled: false };
      await accounts.changePerson(known.id, { ...change, name: options.name && admin.name }, OPERATOR);
    } else await accounts.addPerson(admin, OPERATOR);
    console.log(
      `${admin.email} is an admin of the server whose data is in ${storage.description}${known ? ', with a new password' : ''}.`,
    );
  } finally {
    await storage.close();
  }
  return EXIT.ok;
}
