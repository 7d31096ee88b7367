import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Listener, startListener } from '@interlock/test-support/processes';
import Database from 'libsql';

/** What a soak kills. */
export interface Target {
  /** Where the API is now. */
  url(): string;
  start(): Promise<void>;
  stop(signal: NodeJS.Signals): Promise<number | null>;
  /** Keeps every commit from being stored, until the function that it gives is called. */
  blockWrites(): () => void;
  /** Throws if what is stored is damaged. */
  checkIntegrity(): void;
}

/** One `interlock serve` on SQLite, with its configuration and data in `directory`. `command` is Node's arguments. */
export function oneServer(command: string[], directory: string, config: object, flags: string[] = []): Target {
  const [configFile, dataDir] = [join(directory, 'config.json'), join(directory, 'data')];
  writeFileSync(configFile, JSON.stringify(config));
  const args = [...command, 'serve', '--port', '0', '--data', dataDir, '--config', configFile, ...flags];
  const openRuns = (): Database.Database => new Database(join(dataDir, 'runs.db'));
  let server: Listener | undefined;
  return {
    url: () => server?.url ?? '',
    async start() {
      server = await startListener(args);
    },
    stop: async (signal) => (await server?.stop(signal)) ?? null,
    blockWrites() {
      const connection = openRuns();
      connection.exec('pragma busy_timeout = 60000; begin immediate');
      return () => void connection.close();
    },
    checkIntegrity() {
      const connection = openRuns();
      assert.deepEqual(connection.prepare('pragma integrity_check').all(), [{ integrity_check: 'ok' }]);
      connection.close();
    },
  };
}
