export default `
-- Value that is in nobody's bag. A parcel is the rows with one owner, place and number.
--   packed   taken out of the bag by the operation with this sequence number
--   letter   in the letter with this id, owned by its recipient
--   order    the goods or coins of the order with this id
--   bank     in the owner's bank
--   guild    in a guild's bank. Here alone the owner is a guild.
--   from_*   sent to the owner, whose channel has not heard of it yet
--   ready    for the owner's bag. Only the owner's lease holder writes these.
create table parcels (
  owner_id integer not null,
  place text not null,
  number integer not null,
  item text not null,
  refine smallint not null,
  count bigint not null check (count > 0),
  primary key (owner_id, place, number, item, refine)
);
create type parcel as (owner_id integer, place text, number integer);

alter table ledger
  -- The line is of the character's parcels, and not of its bag.
  add column in_parcel boolean not null default false,
  -- The line is of this guild's bank, and the character is who put in or took out.
  add column guild_id integer,
  -- The lines of one transfer sum to zero. Null where something is made or destroyed.
  add column transfer_id bigint,
  -- The character at the other end, when something changes hands.
  add column other_id integer;
create index ledger_by_transfer on ledger (transfer_id) where transfer_id > 0;
create index ledger_by_guild on ledger (guild_id, id) where guild_id is not null;
create index ledger_received on ledger (item, id) where other_id is not null and count > 0;

-- What the merchant will sell back. It is written with the operation that sells or buys.
alter table characters add column sales jsonb not null default '[]';

create or replace function add_to_item_totals() returns trigger language plpgsql as $$
begin
  -- In order of item, so that two batches can't deadlock.
  insert into item_totals (item, made, destroyed)
  select item, sum(greatest(count, 0)), sum(greatest(-count, 0))
  from added where transfer_id is null group by item order by item
  on conflict (item) do update set
    made = item_totals.made + excluded.made,
    destroyed = item_totals.destroyed + excluded.destroyed;
  return null;
end $$;

-- From the ledger's own sequence, which backups keep.
create function new_transfer() returns bigint language sql as $$
  select nextval('ledger_id_seq')
$$;

-- Whatever moves parcels takes this first, so no two such statements overlap or deadlock. Saves
-- don't take it: they only add 'packed' rows and use up 'ready' ones.
create function lock_parcels() returns void language sql as $$
  select pg_advisory_xact_lock(hashtext('ilha parcels'))
$$;

create function take_stack(source parcel, wanted text, plus integer, amount bigint)
returns void language plpgsql as $$
begin
  delete from parcels where (owner_id, place, number, item, refine)
    = (source.owner_id, source.place, source.number, wanted, plus) and count = amount;
  if found then return; end if;
  update parcels set count = count - amount where (owner_id, place, number, item, refine)
    = (source.owner_id, source.place, source.number, wanted, plus) and amount > 0;
  if not found then raise 'the parcel % lacks % %+%', source, amount, wanted, plus; end if;
end $$;

-- The one way in which anything passes between parcels. The ledger records a change of owner.
create function move_stack(
  source parcel, target parcel, wanted text, plus integer, amount bigint,
  why text default null, transfer bigint default null
) returns void language plpgsql as $$
declare
  from_guild integer := case when source.place = 'guild' then source.owner_id end;
  to_guild integer := case when target.place = 'guild' then target.owner_id end;
  giver integer := case when from_guild is null then source.owner_id else target.owner_id end;
  taker integer := case when to_guild is null then target.owner_id else source.owner_id end;
begin
  perform take_stack(source, wanted, plus, amount);
  insert into parcels values (target.owner_id, target.place, target.number, wanted, plus, amount)
  on conflict (owner_id, place, number, item, refine) do update set count = parcels.count + amount;
  if giver = taker and coalesce(from_guild, to_guild) is null then return; end if;
  transfer := coalesce(transfer, new_transfer());
  insert into ledger
    (character_id, guild_id, other_id, count, in_parcel, transfer_id, reason, item, refine)
  values (giver, from_guild, taker, -amount, true, transfer, why, wanted, plus),
    (taker, to_guild, giver, amount, true, transfer, why, wanted, plus);
end $$;

create function contents(source parcel) returns setof parcels language sql stable as $$
  select * from parcels
  where (owner_id, place, number) = (source.owner_id, source.place, source.number)
$$;

-- Moves all that a parcel holds, as one transfer. False if it holds nothing.
create function move_parcel(
  source parcel, target parcel, why text default null, transfer bigint default null
) returns boolean language plpgsql as $$
begin
  if why is not null then transfer := coalesce(transfer, new_transfer()); end if;
  perform move_stack(source, target, item, refine, count, why, transfer)
  from (select * from contents(source) order by item, refine) stacks;
  return found;
end $$;

-- Has the character's channel, if it is in one, collect what was sent to it.
create function tell_parcels(owner integer) returns void language plpgsql as $$
begin
  insert into realm_events (recipients, body, expires_at)
  values (array[owner], '{"kind": "parcels"}', now() + interval '1 minute');
end $$;

create function refusal(code text, number bigint default 0) returns jsonb language sql immutable as $$
  select jsonb_build_object('refusal', code, 'number', number)
$$;

-- Makes ready what was sent to the owner, and what was packed and not used, except the parcel of
-- the operation 'kept'. Gives what has arrived, and all that is ready.
create function collect_parcels(owner integer, kept integer) returns jsonb language plpgsql as $$
declare
  stack parcels;
  arrived jsonb := '[]';
begin
  for stack in select * from parcels where owner_id = owner
    and (starts_with(place, 'from_') or place = 'packed' and number is distinct from kept)
    order by place, number, item, refine
  loop
    perform move_stack((owner, stack.place, stack.number), (owner, 'ready', 0),
      stack.item, stack.refine, stack.count);
    if stack.place <> 'packed' then
      arrived := arrived || jsonb_build_object('source', substr(stack.place, 6),
        'item', stack.item, 'refine', stack.refine, 'count', stack.count);
    end if;
  end loop;
  return jsonb_build_object('arrived', arrived,
    'unread', (select count(*) from letters where recipient_id = owner and not is_read),
    'ready', array(select jsonb_build_object('item', item, 'refine', refine, 'count', count)
      from contents((owner, 'ready', 0)) order by item, refine));
end $$;

-- Each character's latest call, so that one which is sent again is answered and not repeated.
create table parcel_calls (
  character_id integer primary key,
  epoch integer not null,
  serial integer not null,
  result jsonb not null
);

-- Runs the function 'call_NAME' of each call, once, and only for the holder of the lease. The plans
-- are kept, and those made while the tables were small would scan them.
create function call_parcels(calls jsonb) returns jsonb language plpgsql
set enable_seqscan = off set jit = off as $$
declare
  call record;
  last parcel_calls;
  answer jsonb;
  answers jsonb := '[]';
begin
  perform lock_parcels();
  for call in select * from jsonb_to_recordset(calls) as (
    "characterId" integer, epoch integer, serial integer, kept integer, name text, args jsonb)
  loop
    select * into last from parcel_calls where character_id = call."characterId";
    if (last.epoch, last.serial) = (call.epoch, call.serial) then answer := last.result;
    elsif last.epoch = call.epoch and last.serial > call.serial or not exists (
      select from characters where id = call."characterId" and epoch = call.epoch
    ) then answer := 'null';
    else
      answer := '{}';
      if call.name is not null then
        execute format('select %I($1, $2)', 'call_' || call.name)
          into answer using call."characterId", call.args;
      end if;
      answer := answer || collect_parcels(call."characterId", call.kept);
      insert into parcel_calls values (call."characterId", call.epoch, call.serial, answer)
      on conflict (character_id) do update
        set epoch = excluded.epoch, serial = excluded.serial, result = excluded.result;
    end if;
    answers := answers || jsonb_build_array(answer);
  end loop;
  return answers;
end $$;

-- Swaps two packed offers, or neither. An offer of nothing has no number.
create function call_swap(actor integer, args jsonb) returns jsonb language plpgsql as $$
declare
  partner integer := args ->> 'partnerId';
  own parcel := (actor, 'packed', (args ->> 'packed')::integer);
  other parcel := (partner, 'packed', (args ->> 'partnerPacked')::integer);
  transfer bigint := new_transfer();
begin
  if not exists (select from characters where id = partner)
    or own.number is not null and not exists (select from contents(own))
    or other.number is not null and not exists (select from contents(other))
  then return refusal('notTrading'); end if;
  perform move_parcel(own, (partner, 'from_trade', 0), 'trade', transfer);
  perform move_parcel(other, (actor, 'from_trade', 0), 'trade', transfer);
  perform tell_parcels(partner);
  return '{}';
end $$;
`;
