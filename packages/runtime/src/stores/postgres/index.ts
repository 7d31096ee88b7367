// For the server, which keeps tables of its own beside the runs. Import it only where PostgreSQL is used.
export { describeUrl, Postgres } from './connection.ts';
export { moveToPostgres } from './move.ts';
