-- name: lock_list
select pg_advisory_xact_lock(hashtext('lucerna.copies'), 0);

-- name: at_folder
select id from copies where folder = $1 and project = $2;

-- name: list
select id, project, folder, edits, saved_edits, changes, file_hash, file_stamp from copies;

-- name: state
select id, project, folder, edits, saved_edits, changes, file_hash, file_stamp from copies where id = $1;

-- name: vacate
update copies set folder = null where folder = $1;

-- name: place
insert into copies (id, project, folder) values ($1, $2, $3) on conflict (id) do update set folder = $3;

-- name: place_team
insert into copies (id, project) values ($1, $2) on conflict do nothing;

-- name: forget_unless_open
with gone as (
  delete from copies
  where id = $1 and edits = saved_edits and pg_try_advisory_xact_lock(hashtext('lucerna.open'), uuid_hash($1))
  returning id),
records as (delete from records where copy = (select id from gone) and changed > 0),
events as (delete from events where copy = (select id from gone)),
pieces as (delete from blob_pieces where copy = (select id from gone)),
terms as (delete from terms where copy = (select id from gone)),
indexed as (delete from indexed where copy = (select id from gone))
delete from unindexed where copy = (select id from gone);

-- name: hold_open
select pg_advisory_lock_shared(hashtext('lucerna.open'), uuid_hash($1));

-- name: lock_if_alone
select where pg_try_advisory_xact_lock(hashtext('lucerna.open'), uuid_hash($1));

-- name: listen
listen lucerna_edits;

-- name: lock_folder
select pg_advisory_lock(hashtext('lucerna.folder'), hashtext($1));

-- name: unlock_folder
select pg_advisory_unlock(hashtext('lucerna.folder'), hashtext($1));

-- name: count_edit
-- Also makes other edits of this copy wait for the transaction, and announces it when it commits. A program
-- that stalls from here on loses its connection, so that it does not hold up the others.
update copies set edits = edits + 1, changes = changes + 1 where id = $1
returning edits, changes, pg_notify('lucerna_edits', id::text),
  set_config('idle_in_transaction_session_timeout', '30s', true);

-- name: lock_edits
select from copies where id = $1 for no key update;

-- name: issue_receipt
-- Returns no row if this attempt has been committed before.
insert into receipts values ($1, $2, $3)
on conflict (copy, editor) do update set attempt = $3, issued = now() where receipts.attempt <> $3
returning 1;

-- name: drop_old_receipts
delete from receipts where copy = $1 and issued < now() - interval '30 days';

-- name: set_edits
update copies set edits = $2 where id = $1;

-- name: note_file
update copies set saved_edits = $2, file_hash = $3, file_stamp = $4 where id = $1;

-- name: revision
select origin, edits from merged_edits where copy = $1
union all
select id, edits from copies where id = $1 and edits > 0;

-- name: note_merged
insert into merged_edits select $1, * from unnest($2, $3)
on conflict (copy, origin) do update set edits = excluded.edits;
