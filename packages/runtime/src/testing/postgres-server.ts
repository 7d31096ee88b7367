import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

export interface PostgresServer {
  /** The URL of the server's database `postgres`. */
  url: string;
  /** Stops the server at once, as a power cut would. */
  crash(): Promise<void>;
  start(): Promise<void>;
  /** Stops the server and deletes its data. */
  remove(): Promise<void>;
}

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';

export const NO_POSTGRES = "PostgreSQL's initdb was not found. Install PostgreSQL, and put its programs on PATH.";

/** The folder that holds the server's programs. */
export function findPostgres(): string | undefined {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...versions.map((one) => join(DEBIAN, one, 'bin'))];
  return folders.find((folder) => existsSync(join(folder, 'initdb')));
}

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function ownerForServer(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A real PostgreSQL on loopback, with its data in a temporary directory. */
export async function startPostgres(): Promise<PostgresServer> {
  const programs = findPostgres();
  if (!programs) throw new Error(NO_POSTGRES);
  const directory = mkdtempSync(join(tmpdir(), 'interlock-postgres-'));
  const owner = ownerForServer();
  if (owner) chownSync(directory, owner.uid, owner.gid);
  const run = async (program: string, ...args: string[]): Promise<void> =>
    void (await promisify(execFile)(join(programs, program), ['-D', 'data', ...args], { ...owner, cwd: directory }));

  const [password, port] = [randomBytes(12).toString('hex'), await freePort()];
  writeFileSync(join(directory, 'password'), password);
  await run('initdb', '-U', 'interlock', '--pwfile=password', '-A', 'scram-sha-256', '-E', 'UTF8', '--locale=C', '-N');
  const settings = `-p ${port} -h 127.0.0.1 -k '' -c max_connections=300`;
  const start = (): Promise<void> => run('pg_ctl', 'start', '-l', 'log', '-t', '300', '-o', settings);
  const crash = (): Promise<void> => run('pg_ctl', 'stop', '-m', 'immediate');
  await start();
  return {
    url: `postgres://interlock:${password}@127.0.0.1:${port}/postgres`,
    start,
    crash,
    remove: () => crash().finally(() => rmSync(directory, { recursive: true, force: true })),
  };
}

export async function query<Row extends object>(url: string, text: string, values: unknown[] = []): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}
