// The server uses these for its own tables. This module loads `pg` and DBOS, so import it only where they are needed.
export { describeUrl, Postgres } from './connection.ts';
export { moveToPostgres } from './move.ts';
