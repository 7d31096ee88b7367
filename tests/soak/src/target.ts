import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Listener, startListener } from '@interlock/test-support/processes';
import Database from 'libsql';

/** The server that a soak test kills and restarts. */
export interface Target {
  /** The API's current address. */
  url(): string;
  start(): Promise<void>;
  stop(signal: NodeJS.Signals): Promise<number | null>;
  /** Blocks every commit until the returned function is called. */
  blockWrites(): () => void;
  /** Throws if the stored data is damaged. */
  checkIntegrity(): void;
}

/**
 * One `interlock serve` on SQLite, with its configuration and data in `directory`. `command` holds Node's arguments.
 */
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
