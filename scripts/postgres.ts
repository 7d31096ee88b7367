// `npm run postgres`: a throwaway PostgreSQL on loopback. Its data goes when it is stopped.
import { findPostgres, NO_POSTGRES, startPostgres } from '../packages/runtime/src/testing/postgres-server.ts';

if (!findPostgres()) {
  console.error(NO_POSTGRES);
  process.exit(2);
}

const parent = process.ppid;
let watch: NodeJS.Timeout | undefined;
const stopped = new Promise<void>((stop) => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop());
  // A signal to npm ends only this script's parent, so the script also stops when its parent does.
  watch = setInterval(() => process.ppid === parent || stop(), 200);
});

const server = await startPostgres();
console.log(`export DATABASE_URL=${server.url}`);
console.error('PostgreSQL is up. Ctrl+C stops it, and deletes its data.');
await stopped;
clearInterval(watch);
await server.remove();
