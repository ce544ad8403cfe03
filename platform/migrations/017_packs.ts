export default `
-- The realm's packs, as one file, and their models.
create table content_files (
  id integer generated always as identity primary key,
  hash text not null unique,
  json text not null
);

alter table realm
  -- The hash of its packs, or empty for none, and the keys of the islands that they add.
  add column content text not null default '',
  add column islands jsonb not null default '[]';

-- The hash of the packs that it started with.
alter table channels add column content text not null default '';

-- A record for each quest that it has taken, by the quest's key.
alter table characters add column quests jsonb not null default '{}';
`;
