-- name: set_up_session
-- Every statement is written for an index, and planned once. A commit must be on the disk when it returns.
select set_config('search_path', 'lucerna', false), set_config('enable_seqscan', 'off', false),
  set_config('enable_bitmapscan', 'off', false), set_config('jit', 'off', false),
  set_config('plan_cache_mode', 'force_generic_plan', false),
  set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), false);

-- name: set_up_remote_session
-- The locks of a colleague whose network fails must not outlast that for long.
select current_setting('server_encoding'), set_config('tcp_keepalives_idle', '15', false),
  set_config('tcp_keepalives_interval', '5', false), set_config('tcp_keepalives_count', '3', false);

-- name: exists
select where to_regclass('migrations') is not null;

-- name: may_write
select where has_table_privilege('records', 'insert') and not current_setting('transaction_read_only')::boolean;

-- name: lock
select pg_advisory_xact_lock(hashtext('lucerna.schema'), 0);

-- name: create
-- "if not exists" would ask for the right to make a schema, also where an administrator has made it.
do $$ begin
  if to_regnamespace('lucerna') is null then create schema lucerna; end if;
  create table if not exists lucerna.migrations (name text primary key, applied timestamptz not null default now());
end $$;

-- name: history
select name from migrations;

-- name: note_applied
insert into migrations (name) values ($1);
