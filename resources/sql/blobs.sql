-- name: put
insert into blobs values ($1, $2, $3) on conflict do nothing;

-- name: get
select bytes from blobs where copy = $1 and hash = $2;

-- name: has
select from blobs where copy = $1 and hash = $2;

-- name: in_use
select hash from blobs where copy = $1;
