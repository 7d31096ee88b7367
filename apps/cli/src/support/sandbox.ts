import { type OpenSandbox, openSandbox, type Sandbox } from '@interlock/sandbox';
import { CommandError, reasonOf } from '../terminal/exit.ts';
import { paint, plain } from '../terminal/output.ts';

export function sandboxIn(data: string): Promise<OpenSandbox> {
  return openSandbox(data).catch((error: unknown) => {
    throw new CommandError(`Cannot open the sandbox bank in ${data}: ${reasonOf(error)}`);
  });
}

/** Returns a function that prints the sandbox messages that have arrived since its last call. */
export async function watchInbox(sandbox?: Sandbox): Promise<() => Promise<void>> {
  if (!sandbox) return async () => undefined;
  let seen = (await sandbox.view()).messages.at(-1)?.id ?? 0;
  return async () => {
    for (const message of (await sandbox.view()).messages.filter(({ id }) => id > seen)) {
      console.error(`${paint('yellow', 'Sandbox inbox:')} ${plain(message.text)}`);
      seen = message.id;
    }
  };
}
