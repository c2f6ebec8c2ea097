-- name: lock_list
select pg_advisory_xact_lock(0, 1);

-- name: at_folder
select id from copies where folder = $1 and project = $2;

-- name: list
select id, project, folder, edits, saved_edits, file_hash from copies;

-- name: vacate
update copies set folder = null where folder = $1;

-- name: place
insert into copies (id, project, folder) values ($1, $2, $3) on conflict (id) do update set folder = $3;

-- name: forget_unless_open
delete from copies where id = $1 and edits = saved_edits and pg_try_advisory_xact_lock(1, uuid_hash($1));

-- name: hold_open
select pg_advisory_lock_shared(1, uuid_hash($1));

-- name: listen
listen edits;

-- name: lock_folder
select pg_advisory_lock(2, uuid_hash($1));

-- name: unlock_folder
select pg_advisory_unlock(2, uuid_hash($1));

-- name: state
select id, project, folder, edits, saved_edits, file_hash from copies where id = $1;

-- name: count_edit
-- Also makes other edits of this copy wait for the transaction, and announces it when it commits.
update copies set edits = edits + 1 where id = $1 returning edits, pg_notify('edits', id::text);

-- name: set_edits
update copies set edits = $2 where id = $1;

-- name: note_file
update copies set saved_edits = $2, file_hash = $3 where id = $1;

-- name: revision
select origin, edits from merged_edits where copy = $1
union all
select id, edits from copies where id = $1 and edits > 0;

-- name: note_merged
insert into merged_edits values ($1, $2, $3) on conflict (copy, origin) do update set edits = $3;
