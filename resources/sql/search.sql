-- name: queue
insert into unindexed select $1, unnest($2) on conflict do nothing;

-- name: any_queued
select from unindexed where copy = $1 order by id limit 1;

-- name: commit_lazily
-- What a crash takes from the index is then still in the queue.
set local synchronous_commit = off;

-- name: take_queued
delete from unindexed
where copy = $1 and id = any(array(select id from unindexed where copy = $1 order by id limit $2)) returning id;

-- name: indexed
-- One row for each id, in their order.
select coalesce(known.ordinal,
    (select ordinal from records where id = wanted.id and copy = $1 and kind = 'annotations'), 0),
  known.terms
from unnest($2) as wanted(id)
left join lateral (select ordinal, terms from indexed where id = wanted.id and copy = $1 limit 1) as known on true;

-- name: note_indexed
insert into indexed select id, $1, ordinal, terms from unnest($2, $3, $4) as given(id, ordinal, terms)
on conflict (id, copy) do update set terms = excluded.terms;

-- name: forget_indexed
delete from indexed where id = any($2) and copy = $1;

-- name: add_terms
insert into terms select $1, * from unnest($2, $3, $4, $5);

-- name: remove_terms
delete from terms where ctid = any(array(
  select found.ctid from unnest($2, $3, $4) as given(place, term, ordinal), lateral (
    select ctid from terms
    where copy = $1 and place = given.place and term = given.term and ordinal = given.ordinal limit 1) as found));

-- name: count
-- For each prefix, how many terms up to place $3 start with it, counting no further than $4.
select (
  select count(*) from (
    select from generate_series(0, $3) as places(place), lateral (
      select from terms
      where copy = $1 and place = places.place and term >= prefix and term < prefix || '\xff'::bytea
      order by term, ordinal limit $4) as found
    limit $4) as counted)
from unnest($2) as prefix;

-- name: find
-- Those with a term up to place $3 that starts with $2, by place, term and age, whose terms are also like all
-- patterns of $5. An annotation may come more than once.
select found.id from generate_series(0, $3) as places(place), lateral (
  select id from terms
  where copy = $1 and place = places.place and term >= $2 and term < $2 || '\xff'::bytea
    and (cardinality($5) = 0
      or (select own.terms from indexed as own where own.id = terms.id and own.copy = $1) like all($5))
  order by term, ordinal limit $4) as found
limit $4;

-- name: settle
-- Lets searches read the index alone. The private server seldom runs long enough for autovacuum to do it.
vacuum (skip_locked, truncate off) terms, indexed, unindexed;
