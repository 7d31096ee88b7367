import type { Migrations } from './database.ts';

export const MIGRATIONS: Migrations = [
  `create table runs (
     position integer primary key,
     id text not null unique,
     graph_id text not null,
     fingerprint text not null,
     status text not null,
     version integer not null,
     last_seq integer not null,
     wake_at integer,
     header text not null,
     snapshot text not null
   );
   create index runs_by_graph on runs (graph_id, position);
   create index runs_by_status on runs (status, position);
   create index runs_by_wake on runs (wake_at) where wake_at is not null;
   create table events (
     run_id text not null,
     last_seq integer not null,
     events text not null,
     primary key (run_id, last_seq)
   );
   create table secrets (run_id text primary key, secrets text not null);
   create table settings (name text primary key, value text not null)`,
  `alter table runs add settlement text;
   alter table runs add closed_at integer;
   update runs set closed_at = json_extract(snapshot, '$.now') where status not in ('running', 'waiting', 'unknown');
   create index runs_by_closing on runs (closed_at) where closed_at is not null`,
  `alter table runs add started_at integer;
   update runs set started_at = json_extract(header, '$.startedAt');
   create index runs_by_start on runs (started_at)`,
  `create table questions (
     run_id text not null,
     id text not null,
     audience text not null,
     due integer not null,
     primary key (run_id, id)
   );
   create index questions_by_audience on questions (audience, due, run_id, id);
   insert into questions
     select runs.id, pending.key,
       coalesce('role:' || json_extract(pending.value, '$.interrupt.role'), 'anyone'),
       coalesce(json_extract(pending.value, '$.interrupt.deadline'), 9007199254740991)
     from runs, json_each(runs.snapshot, '$.pending') as pending
     where runs.status in ('running', 'waiting') and json_extract(pending.value, '$.type') = 'question'`,
  `create table outbox (id text primary key, notice text not null, attempts integer not null, due_at integer not null);
   create index outbox_by_due on outbox (due_at)`,
  // From here on events and snapshots may be packed, which an earlier version could not read.
  `create table patches (run_id text not null, version integer not null, patch text not null, primary key (run_id, version));
   create index runs_by_graph_and_status on runs (graph_id, status, position)`,
  // No table changes. From here on snapshots are of version 2 and packed rows are shorter, which an earlier version cannot read.
  'select 1',
  // From here on snapshots are also of version 3.
  `create table crashes (run_id text primary key, count integer not null, set_aside text);
   alter table runs add cause text`,
];
