-- name: lock
select pg_advisory_xact_lock(0, 0);

-- name: create_history
create table if not exists migrations (name text primary key, applied timestamptz not null default now());

-- name: history
select name from migrations;

-- name: note_applied
insert into migrations (name) values ($1);
