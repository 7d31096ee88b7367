import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';

const noteIn = (dataDir: string): string => join(dataDir, 'moved-to-postgres.txt');

/** Throws if the directory was moved to PostgreSQL. A second copy would resume the same runs, and could pay twice. */
export function assertNotMoved(dataDir: string): void {
  if (!existsSync(noteIn(dataDir))) return;
  throw new Error(`Its data has moved to PostgreSQL, so set DATABASE_URL. ${noteIn(dataDir)} says more.`);
}

export async function markAsMoved(dataDir: string, destination: string): Promise<void> {
  const note = await open(noteIn(dataDir), 'wx');
  await note.writeFile(
    `On ${new Date().toISOString()} this data was moved to the PostgreSQL database ${destination}.
No server starts here while this file exists: it would carry on the same runs, and could make their calls a second time.
Delete this file only if that database is empty, or no server or worker has used it and none ever will.\n`,
  );
  await note.sync().finally(() => note.close());
}
