-- name: put_pieces
insert into blob_pieces select $1, * from unnest($2, $3, $4, $5) on conflict do nothing;

-- name: piece
select total_bytes, bytes from blob_pieces where copy = $1 and hash = $2 and number = $3;

-- name: among
select found.hash from unnest($2) as wanted(hash), lateral (
  select hash from blob_pieces where copy = $1 and hash = wanted.hash and number = 0 limit 1) as found;

-- name: all
select hash from blob_pieces where copy = $1 and number = 0;

-- name: note_named
delete from unnamed_blobs where copy = $1 and hash = any($2);

-- name: note_unnamed
with named as (delete from unnamed_blobs where copy = $1 and hash not in (select unnest($2)))
insert into unnamed_blobs select $1, unnest($2) on conflict do nothing;

-- name: drop_expired
with expired as (
  delete from unnamed_blobs where copy = $1 and since < now() - interval '30 days' returning hash),
pieces as (delete from blob_pieces where copy = $1 and hash = any(array(select hash from expired)))
select hash from expired;
