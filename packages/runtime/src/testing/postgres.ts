import { randomBytes } from 'node:crypto';
import pg from 'pg';

export { type PostgresServer, startPostgres } from './postgres-server.ts';

const { TEST_POSTGRES_URL: serverUrl = '' } = process.env;

export const hasPostgres = serverUrl !== '';

export async function query<Row extends object>(url: string, text: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  return client
    .query(text)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

/** The URL of a new, empty database on the tests' server. */
export async function testDatabase(): Promise<string> {
  const name = `test_${randomBytes(6).toString('hex')}`;
  await query(serverUrl, `create database ${name}`);
  return serverUrl.replace(/postgres$/, name);
}
