export default `
create table characters (
  id integer primary key references accounts (id) on delete cascade,
  faction smallint not null,
  level integer not null default 1 check (level >= 1),
  experience integer not null default 0 check (experience >= 0),
  goal integer not null default 0 check (goal >= 0),
  zone text not null default 'forest',
  state jsonb not null default '{}',
  last_operation integer not null default 0,
  saved_at timestamptz,

  -- The lease. It outlives its channel's row, so channel_id is no foreign key.
  channel_id integer,
  epoch integer not null default 0,
  wanted boolean not null default false,
  -- Rises with every write, so that a statement delayed on its way can't land on a newer row.
  revision bigint not null default 0
);
create index characters_by_channel on characters (channel_id) where channel_id is not null;

create table holdings (
  character_id integer not null references characters (id) on delete cascade,
  item text not null,
  refine smallint not null,
  count bigint not null check (count > 0),
  primary key (character_id, item, refine)
);

-- Only ever appended to, and kept when a character is deleted.
create table ledger (
  id bigint generated always as identity primary key,
  at timestamptz not null default now(),
  character_id integer not null,
  -- Null for a change made from outside the world: a gift to someone offline, or a deletion.
  sequence integer,
  reason text not null,
  item text not null,
  refine smallint not null,
  count bigint not null
);
create index ledger_by_character on ledger (character_id);

-- The ledger summed by item, so that a dashboard never has to read all of it.
create table item_totals (
  item text primary key,
  made bigint not null,
  destroyed bigint not null
);

create function add_to_item_totals() returns trigger language plpgsql as $$
begin
  -- In order of item, so that two batches can't deadlock.
  insert into item_totals (item, made, destroyed)
  select item, sum(greatest(count, 0)), sum(greatest(-count, 0))
  from added group by item order by item
  on conflict (item) do update set
    made = item_totals.made + excluded.made,
    destroyed = item_totals.destroyed + excluded.destroyed;
  return null;
end $$;
create trigger add_to_item_totals after insert on ledger
  referencing new table as added for each statement execute function add_to_item_totals();

-- However a character is deleted, what it held leaves the world through the ledger.
create function write_off_holdings() returns trigger language plpgsql as $$
begin
  insert into ledger (character_id, reason, item, refine, count)
  select character_id, 'deleted', item, refine, -count from holdings where character_id = old.id;
  return old;
end $$;
create trigger write_off_holdings before delete on characters
  for each row execute function write_off_holdings();
`;
