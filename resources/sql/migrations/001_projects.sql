-- Tables of many rows have no foreign key, whose checks would double the time to load a project.
-- "copies.forget_unless_open" empties them.

-- On the private server, the working copy of one project folder: two copies of a folder are two rows of one
-- project. On a team's server, the team's project, which has no folder of its own.
create table copies (
  id uuid primary key,
  project uuid not null,
  folder bytea unique,                   -- Null too once another project has taken its place.
  edits bigint not null default 0,       -- How many were made in this copy,
  saved_edits bigint not null default 0, -- and how many of them the folder holds.
  changes bigint not null default 0,     -- Counts edits and merges alike.
  file_hash text not null default '',    -- Of project.json, as last read or written.
  file_stamp text not null default ''
);

-- How many of each other copy's edits this one has taken in.
create table merged_edits (
  copy uuid references copies on delete cascade,
  origin uuid,
  edits bigint not null,
  primary key (copy, origin)
);

-- Each program's last edit, which tells it whether a commit went through when the answer was lost.
create table receipts (
  copy uuid references copies on delete cascade,
  editor uuid,
  attempt bigint not null,
  issued timestamptz not null default now(),
  primary key (copy, editor)
);

-- Worlds, scans, views, types, groups and annotations, with the same bodies as in project.json.
create table records (
  id uuid,
  copy uuid,
  kind text collate "C",
  ordinal bigint generated always as identity,
  changed bigint not null, -- The copy's count of changes when it was last written.
  version bigint not null,
  edit_origin uuid not null,
  edit_number bigint not null,
  title text collate "C",
  blobs text not null,     -- The hashes that the body names, one after another.
  body text not null,
  primary key (id, copy, kind)
);
-- Only lists repeat this condition, so a look-up by id never takes this index, whatever the statistics say.
create index on records (copy, kind, changed) where changed > 0;
create index on records (title, copy) where title is not null;

-- What the news cannot learn from the records: a removal, or a conflict, which has a title.
create table events (
  copy uuid not null,
  changed bigint not null,
  kind text not null,
  id uuid not null,
  title text
);
create index on events (copy, changed);

-- A blob is whole if its first piece is there.
create table blob_pieces (
  copy uuid,
  hash text collate "C",
  number bigint,
  total_bytes bigint not null,
  bytes bytea not null,
  primary key (copy, hash, number)
);
alter table blob_pieces alter bytes set storage external; -- Photos and PDFs are compressed already.

create table unnamed_blobs (
  copy uuid references copies on delete cascade,
  hash text collate "C",
  since timestamptz not null default now(),
  primary key (copy, hash)
);

-- The search index. Its key is the order of rank, so a search stops at the last hit that it wants. A GIN
-- index would visit every match first.
create table terms (
  copy uuid not null,
  place bigint not null,
  term bytea not null,
  ordinal bigint not null,
  id uuid not null
);
create index on terms (copy, place, term, ordinal) include (id);

-- An annotation's terms, each after a space, with a line for each place. db/index_entry.h has the form.
create table indexed (
  id uuid,
  copy uuid,
  ordinal bigint not null,
  terms bytea not null,
  primary key (id, copy)
);

-- Annotations that a merge has changed or removed, and the index has yet to follow.
create table unindexed (
  copy uuid,
  id uuid,
  primary key (copy, id)
);
