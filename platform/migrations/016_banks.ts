export default `
-- The worth in coins that each rank may take from a guild's bank in a day. A leader has no limit.
alter table groups
  add column member_limit integer not null default 500,
  add column officer_limit integer not null default 5000;

-- Apart from the membership, so that leaving and joining again resets nothing.
create table guild_takings (
  character_id integer primary key,
  -- By UTC.
  day date not null,
  worth bigint not null
);

create function taken_today(taker integer) returns bigint language sql stable as $$
  select coalesce(max(worth), 0) from guild_takings
  where character_id = taker and day = (now() at time zone 'UTC')::date
$$;

-- A character's own bank, or that of the guild that it is in now. That one has no owner without a guild.
create function bank_of(actor integer, bank text) returns parcel language sql stable as $$
  select case bank when 'own' then (actor, 'bank', 0)::parcel else (
    (select group_id from group_members where character_id = actor and kind = 'guild'), 'guild', 0
  )::parcel end
$$;

create function call_deposit(actor integer, args jsonb) returns jsonb language plpgsql as $$
declare
  bank parcel := bank_of(actor, args ->> 'bank');
  stack parcels := jsonb_populate_record(null::parcels, args);
  held bigint := (select count from contents(bank) where (item, refine) = (stack.item, stack.refine));
begin
  if bank.owner_id is null then return refusal('notInGuild'); end if;
  if held + stack.count > (args ->> 'stackLimit')::bigint or held is null and stack.item <> 'coin'
    and (select count(*) from contents(bank) where item <> 'coin') >= (args ->> 'slots')::integer
  then return refusal('bankFull'); end if;
  if args ? 'checking' then return '{}'; end if;
  perform move_stack((actor, 'packed', (args ->> 'packed')::integer), bank,
    stack.item, stack.refine, stack.count, 'guild_bank');
  return '{}';
end $$;

create function call_take_out(actor integer, args jsonb) returns jsonb language plpgsql as $$
declare
  bank parcel := bank_of(actor, args ->> 'bank');
  stack parcels := jsonb_populate_record(null::parcels, args);
  taken bigint := taken_today(actor);
  wanted bigint := args ->> 'worth';
  allowed integer;
begin
  if bank.owner_id is null then return refusal('notInGuild'); end if;
  if not exists (
    select from contents(bank) where (item, refine) = (stack.item, stack.refine) and count >= stack.count
  ) then return refusal('notInBank'); end if;
  if bank.place = 'guild' then
    select case when leader_id = actor then null when officer then officer_limit else member_limit end
    into allowed from groups join group_members on group_id = id
    where id = bank.owner_id and character_id = actor;
    if not found then return refusal('notInGuild'); end if;
    if taken + wanted > allowed then return refusal('overDailyLimit', greatest(0, allowed - taken)); end if;
    insert into guild_takings values (actor, (now() at time zone 'UTC')::date, taken + wanted)
    on conflict (character_id) do update set day = excluded.day, worth = excluded.worth;
  end if;
  perform move_stack(bank, (actor, 'ready', 0), stack.item, stack.refine, stack.count, 'guild_bank');
  return '{}';
end $$;

-- A guild ends when its last member goes, who is its leader and gets its bank.
create function return_guild_bank() returns trigger language plpgsql as $$
begin
  perform lock_parcels();
  if move_parcel((old.id, 'guild', 0), (old.leader_id, 'from_guild', 0), 'guild_ended')
  then perform tell_parcels(old.leader_id); end if;
  return old;
end $$;
create trigger return_guild_bank before delete on groups
  for each row when (old.kind = 'guild') execute function return_guild_bank();

-- However a character is deleted, others' goods stay or return, and its own leave the world
-- through the ledger. By its name it runs before write_off_holdings, so locks are taken in one order.
create function end_parcels() returns trigger language plpgsql as $$
begin
  perform lock_parcels();
  delete from group_members where character_id = old.id and kind = 'guild';
  perform end_letter(letters) from letters where recipient_id = old.id
    or sender_id = old.id and not exists (select from contents((recipient_id, 'letter', id)));
  update letters set sender_id = null, note = '' where sender_id = old.id;
  delete from orders where character_id = old.id;
  delete from guild_takings where character_id = old.id;
  delete from parcel_calls where character_id = old.id;
  with ended as (delete from parcels where owner_id = old.id and place <> 'guild' returning *)
  insert into ledger (character_id, in_parcel, reason, item, refine, count)
  select owner_id, true, 'deleted', item, refine, -count from ended;
  return old;
end $$;
create trigger end_parcels before delete on characters
  for each row execute function end_parcels();
`;
