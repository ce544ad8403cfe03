export default `
drop table whispers;

-- What one channel tells the players of any other. A line of chat stays on as evidence for reports.
create table realm_events (
  id bigint generated always as identity primary key,
  -- Readers follow this, because ids are handed out before their commits land.
  xact xid8 not null default pg_current_xact_id(),
  at timestamptz not null default now(),
  -- The sender's choice, so that sending an event again stores it once.
  key text unique,
  sender_id integer,
  -- Characters. Null for everybody.
  recipients integer[],
  -- False for an event that its own channel has delivered, and that is only kept.
  live boolean not null default true,
  -- The recipient who has yet to confirm that it arrived.
  awaited_id integer,
  body jsonb not null,
  expires_at timestamptz not null default now() + interval '10 minutes'
);
create index realm_events_by_xact on realm_events (xact) where live;
create index realm_events_by_time on realm_events (at);
create index realm_events_by_sender on realm_events (sender_id, id) where sender_id is not null;
create index realm_events_awaited on realm_events (awaited_id) where awaited_id is not null;
create index realm_events_by_expiry on realm_events (expires_at);

-- Each friendship is two rows, one from either side.
create table friendships (
  character_id integer not null references characters (id) on delete cascade,
  friend_id integer not null references characters (id) on delete cascade,
  primary key (character_id, friend_id)
);
create index friendships_by_friend on friendships (friend_id);

-- Parties and guilds.
create table groups (
  id integer generated always as identity primary key,
  kind text not null,
  leader_id integer not null,
  -- Rises with every change to the group or its members. Each write is conditional on it.
  revision bigint not null default 0,
  -- The rest is a guild's. The keys are equal for names, and for tags, that look alike.
  faction smallint,
  name text,
  name_key text unique,
  tag text,
  tag_key text unique,
  notice text not null default '',
  created_at timestamptz not null default now()
);

create table group_members (
  character_id integer not null references characters (id) on delete cascade,
  kind text not null,
  group_id integer not null references groups on delete cascade,
  officer boolean not null default false,
  joined_at timestamptz not null default now(),
  primary key (character_id, kind)
);
create index group_members_by_group on group_members (group_id);
create index group_members_in_parties on group_members (character_id) where kind = 'party';

create table invitations (
  to_id integer not null references characters (id) on delete cascade,
  kind text not null,
  from_id integer not null references characters (id) on delete cascade,
  guild_id integer references groups on delete cascade,
  expires_at timestamptz not null,
  primary key (to_id, kind, from_id)
);
create index invitations_by_sender on invitations (from_id);
create index invitations_by_guild on invitations (guild_id) where guild_id is not null;
create index invitations_by_expiry on invitations (expires_at);

-- A guild's fee that was paid by this operation, and has not been used yet.
create table charters (
  character_id integer not null references characters (id) on delete cascade,
  sequence integer not null,
  primary key (character_id, sequence)
);

-- Has the channels of these characters read their profiles again. Triggers call it, so that no
-- writer can forget to, and the event commits with the change.
create function tell_changed(ids integer[]) returns void language sql as $$
  insert into realm_events (recipients, body)
  select ids, '{"kind": "changed"}' where cardinality(ids) > 0
$$;

-- Tells the characters in the columns that the trigger's arguments name.
create function tell_row_changed() returns trigger language plpgsql as $$
begin
  perform tell_changed(array(
    select (to_jsonb(coalesce(new, old)) ->> name)::integer from unnest(tg_argv) name));
  return null;
end $$;
create trigger tell_muted after update of muted_until on accounts
  for each row execute function tell_row_changed('id');
create trigger tell_unfriended after delete on friendships
  for each row execute function tell_row_changed('character_id');
create trigger tell_invited after insert or update or delete on invitations
  for each row execute function tell_row_changed('to_id', 'from_id');
create trigger tell_removed after delete on group_members
  for each row execute function tell_row_changed('character_id');

create function tell_members() returns trigger language plpgsql as $$
begin
  perform tell_changed(array(select character_id from group_members where group_id = new.id));
  return null;
end $$;
create trigger tell_members after insert or update on groups
  for each row execute function tell_members();

-- However a member goes, a group is left with exactly one leader, or is dissolved.
create function keep_a_leader() returns trigger language plpgsql as $$
begin
  -- Takes the lock first, so that what follows sees any member who went at the same time.
  perform from groups where id = old.group_id for update;
  delete from groups where id = old.group_id and
    (select count(*) from group_members where group_id = id) < case kind when 'party' then 2 else 1 end;
  update groups set revision = revision + 1, leader_id = (
    select character_id from group_members where group_id = id
    order by character_id = leader_id desc, officer desc, joined_at, character_id limit 1)
  where id = old.group_id;
  return null;
end $$;
create trigger keep_a_leader after delete on group_members
  for each row execute function keep_a_leader();

-- Friends and party members see a character come, move and go.
create function tell_moved() returns trigger language plpgsql as $$
declare
  friends integer[] := array(select friend_id from friendships where character_id = new.id);
begin
  perform tell_changed(friends || array(
    select other.character_id from group_members own join group_members other using (group_id)
    where own.character_id = new.id and own.kind = 'party' and other.character_id <> new.id));
  -- A reload or a change of channel is no arrival.
  if new.channel_id is not null and cardinality(friends) > 0
    and coalesce(old.saved_at < now() - interval '1 minute', true) then
    insert into realm_events (sender_id, recipients, body)
    select id, friends, jsonb_build_object('kind', 'notice', 'code', 'friendOnline', 'name', name)
    from accounts where id = new.id;
  end if;
  return null;
end $$;
create trigger tell_moved after update of channel_id on characters
  for each row when (old.channel_id is distinct from new.channel_id) execute function tell_moved();
`;
