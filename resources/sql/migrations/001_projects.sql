create extension unaccent;

-- Text as searches see it: words alone, without case or accents.
create function plain_words(text) returns text language sql immutable parallel safe
  return regexp_replace(unaccent('unaccent', $1), '[^[:alnum:]]+', ' ', 'g');

-- The working copy of one project folder. Two copies of a folder are two rows of one project.
create table copies (
  id uuid primary key,
  project uuid not null,
  folder bytea unique,                   -- Null once another project has taken its place.
  edits bigint not null default 0,       -- How many were made in this copy,
  saved_edits bigint not null default 0, -- and how many of them the folder holds.
  file_hash text not null default ''     -- Of project.json, as last read or written.
);

-- How many of each other copy's edits this one has taken in.
create table merged_edits (
  copy uuid references copies on delete cascade,
  origin uuid,
  edits bigint not null,
  primary key (copy, origin)
);

-- Scans, views and annotations, with the same bodies as in project.json.
create table records (
  copy uuid references copies on delete cascade,
  kind text,
  id uuid,
  ordinal bigint generated always as identity,
  version bigint not null,
  edit_origin uuid not null,
  edit_number bigint not null,
  body json not null,
  title text generated always as (body ->> 'title') stored,
  region text generated always as (body ->> 'region') stored,
  words tsvector generated always as
    (to_tsvector('simple', plain_words((body ->> 'title') || ' ' || coalesce(body ->> 'text', '') || ' ' || coalesce(body ->> 'type', '') || ' ' || coalesce(body ->> 'fields', '') || ' ' || coalesce(body ->> 'attachments', '')))) stored,
  primary key (copy, kind, id)
);
create index on records (copy, title);
create index on records using gin (words);

create table blobs (
  copy uuid references copies on delete cascade,
  hash text,
  bytes bytea not null,
  primary key (copy, hash)
);
