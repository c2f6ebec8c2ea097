-- name: all
select kind, id, version, edit_origin, edit_number, body from records where copy = $1 order by ordinal;

-- name: of_kind
select kind, id, version, edit_origin, edit_number, body from records
where copy = $1 and kind = $2 order by ordinal;

-- name: one
select kind, id, version, edit_origin, edit_number, body from records where copy = $1 and kind = $2 and id = $3;

-- name: titled
select kind, id, version, edit_origin, edit_number, body from records
where copy = $1 and kind = 'annotations' and (title = $2 or id::text = $2) order by ordinal;

-- name: matching
-- Each quoted word of the query becomes a prefix.
select kind, id, version, edit_origin, edit_number, body from records
where copy = $1 and kind = 'annotations'
  and words @@ regexp_replace(plainto_tsquery('simple', plain_words($2))::text, '''( |$)', ''':*\1', 'g')::tsquery
order by ordinal;

-- name: put
insert into records (copy, kind, id, version, edit_origin, edit_number, body) values ($1, $2, $3, $4, $5, $6, $7::json)
on conflict (copy, kind, id) do update set version = $4, edit_origin = $5, edit_number = $6, body = excluded.body;

-- name: remove
delete from records where copy = $1 and kind = $2 and id = $3;
