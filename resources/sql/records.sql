-- name: since
-- The caller sorts by the last column.
select kind, id, version, edit_origin, edit_number, body, ordinal from records
where copy = $1 and kind = $2 and changed > $3 and changed > 0;

-- name: count
select count(*) from records where copy = $1 and kind = $2 and changed > 0;

-- name: some
-- In the order of the ids.
select found.* from unnest($3) as wanted(id), lateral (
  select kind, id, version, edit_origin, edit_number, body, ordinal from records
  where id = wanted.id and copy = $1 and kind = $2 limit 1) as found;

-- name: titled
select kind, id, version, edit_origin, edit_number, body, ordinal from records where title = $2 and copy = $1 order by ordinal;

-- name: blobs
select blobs from records where copy = $1 and changed > 0 and blobs <> '';

-- name: put
insert into records (copy, changed, kind, id, version, edit_origin, edit_number, title, blobs, body)
select $1, $2, kind, id, version, origin, number, nullif(title, ''), blobs, body
from unnest($3, $4, $5, $6, $7, $8, $9, $10) as given(kind, id, version, origin, number, title, blobs, body)
on conflict (id, copy, kind) do update set (changed, version, edit_origin, edit_number, title, blobs, body) =
  ($2, excluded.version, excluded.edit_origin, excluded.edit_number, excluded.title, excluded.blobs, excluded.body);

-- name: remove
with gone as (
  delete from records where id = any($4) and copy = $1 and kind = $3 returning id)
insert into events select $1, $2, $3, id from gone;

-- name: note_conflict
insert into events values ($1, $2, 'annotations', $3, $4);

-- name: events_since
select kind, id, title from events where copy = $1 and changed > $2 order by changed;
