import type { Schema } from '@interlock/runtime/database';
import type { Actor } from '@interlock/shared';
import type { Generated, Kysely } from 'kysely';
import { ACCOUNTS_MIGRATION, type AccountTables } from './account-tables.ts';
import type { ChatTables } from './chat-tables.ts';
import { POSTGRES_MIGRATIONS } from './migrations.ts';

/** Someone's word on a revision. */
interface Attestation {
  graph_id: string;
  revision: number;
  fingerprint: string;
  substance: string;
  at: number;
  who: string;
  note: string;
}

export interface Tables extends AccountTables, ChatTables {
  /** A graph that is deleted has no row here. Its revisions stay, for its runs. */
  graphs: { id: string; latest: number; live_version: number | null };
  revisions: {
    position: Generated<number>;
    graph_id: string;
    revision: number;
    saved_at: number;
    document: string;
    /** Null in a revision from before authors were kept. */
    who: string | null;
    /** See `reviewHashOf`. Null also where the document has errors. */
    substance: string | null;
    /** 1 where the revision before has the same substance. */
    cosmetic: number;
    restored_from: number | null;
  };
  versions: Attestation & { version: number; name: string; dossier: string };
  sign_offs: Attestation & { position: Generated<number> };
  audit: {
    position: Generated<number>;
    at: number;
    who_id: string;
    who_name: string;
    who_kind: Actor['kind'];
    action: string;
    graph_id: string | null;
    version: number | null;
    run_id: string | null;
    detail: string;
  };
  /** Who is settling a run, until the audit log says so. */
  unlogged_settlements: { id: string; run_id: string; who: string };
}

/** The database of graphs and of the audit log, or a transaction in it. */
export type Database = Kysely<Tables>;

/** For a `who` column. A caller's roles are left out. */
export const actorText = ({ id, name, kind }: Actor): string => JSON.stringify({ id, name, kind });

const appendOnly = (table: string): string =>
  ['update', 'delete']
    .map(
      (change) =>
        `create trigger ${table}_no_${change} before ${change} on ${table}
         begin select raise(abort, 'The table ${table} is append-only'); end`,
    )
    .join(';');

const MIGRATIONS = [
  `create table revisions (
     position integer primary key,
     graph_id text not null,
     revision integer not null,
     saved_at integer not null,
     document text not null,
     unique (graph_id, revision)
   );
   create table graphs (id text primary key, latest integer not null unique references revisions (position))`,

  `create table audit (
     position integer primary key,
     at integer not null,
     who_id text not null,
     who_name text not null,
     who_kind text not null,
     action text not null,
     graph_id text,
     version integer,
     run_id text,
     detail text not null
   );
   create index audit_by_graph on audit (graph_id, position);
   create index audit_by_version on audit (graph_id, version, position);
   create index audit_by_run on audit (run_id, position);
   create index audit_by_who on audit (who_id, position);
   create index audit_by_action on audit (action, position);
   ${appendOnly('audit')}`,

  `alter table graphs add live_version integer;
   alter table revisions add who text;
   alter table revisions add substance text;
   alter table revisions add cosmetic integer not null default 0;
   alter table revisions add restored_from integer;
   create table versions (
     graph_id text not null,
     version integer not null,
     revision integer not null,
     name text not null,
     fingerprint text not null,
     substance text not null,
     at integer not null,
     who text not null,
     note text not null,
     dossier text not null,
     primary key (graph_id, version),
     foreign key (graph_id, revision) references revisions (graph_id, revision)
   );
   create table sign_offs (
     position integer primary key,
     graph_id text not null,
     revision integer not null,
     fingerprint text not null,
     substance text not null,
     at integer not null,
     who text not null,
     note text not null
   );
   create index sign_offs_by_graph on sign_offs (graph_id, position);
   ${appendOnly('revisions')};
   ${appendOnly('versions')};
   ${appendOnly('sign_offs')}`,

  ACCOUNTS_MIGRATION,

  `create table conversations (
     id text primary key,
     graph_id text not null,
     caller_id text not null,
     name text not null,
     runs integer not null,
     run_id text unique,
     told integer not null,
     seen_at integer not null,
     unique (graph_id, caller_id, name)
   );
   create table chat_messages (
     conversation_id text not null,
     id text not null,
     aim text,
     outcome text,
     primary key (conversation_id, id)
   )`,

  'create table unlogged_settlements (id text primary key, run_id text not null, who text not null)',
];

export const GRAPHS: Schema = {
  name: 'graphs',
  firstVersion: { sqlite: 6, postgres: 2 },
  migrations: [{ sqlite: MIGRATIONS.join(';'), postgres: POSTGRES_MIGRATIONS.join(';') }],
};
