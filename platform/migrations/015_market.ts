export default `
create table orders (
  id integer generated always as identity primary key,
  character_id integer not null,
  side text not null check (side in ('buy', 'sell')),
  item text not null,
  refine smallint not null,
  price integer not null check (price > 0),
  count integer not null,
  remaining integer not null check (remaining > 0),
  -- The coins that it has traded so far, before the fee.
  coins bigint not null,
  expires_at timestamptz not null
);

-- Lower is better for whoever takes the offer.
create function offer_rank(side text, price integer) returns integer language sql immutable as $$
  select case side when 'sell' then price else -price end
$$;
create index orders_by_rank on orders (item, refine, side, offer_rank(side, price), id);
create index orders_by_character on orders (character_id);
create index orders_by_expiry on orders (expires_at);

-- The orders summed by price, kept by a trigger, so that showing the market costs the same
-- however many there are.
create table offers (
  item text not null,
  refine smallint not null,
  side text not null,
  rank integer not null,
  count bigint not null,
  primary key (item, refine, side, rank)
);

create function add_to_offers() returns trigger language plpgsql as $$
declare
  changed orders := coalesce(new, old);
  total bigint;
begin
  insert into offers values (changed.item, changed.refine, changed.side,
    offer_rank(changed.side, changed.price), coalesce(new.remaining, 0) - coalesce(old.remaining, 0))
  on conflict (item, refine, side, rank) do update set count = offers.count + excluded.count
  returning count into total;
  if total = 0 then
    delete from offers where (item, refine, side, rank)
      = (changed.item, changed.refine, changed.side, offer_rank(changed.side, changed.price));
  end if;
  return null;
end $$;
create trigger add_to_offers after insert or update of remaining or delete on orders
  for each row execute function add_to_offers();

-- What was sold in each hour.
create table prices (
  id integer generated always as identity primary key,
  item text not null,
  refine smallint not null,
  hour timestamptz not null,
  count bigint not null,
  coins bigint not null,
  last_price integer not null,
  unique (item, refine, hour)
);
create index prices_by_hour on prices (hour);

-- Deletes an order, and returns what it still holds.
create function end_order(ended orders) returns void language plpgsql as $$
begin
  perform move_parcel((ended.character_id, 'order', ended.id), (ended.character_id, 'from_market', 0));
  delete from orders where id = ended.id;
end $$;

-- Trades between two parcels. The fee is rounded up on all that the sell order has earned, so
-- that many small fills cost what one large one does.
create function fill(
  goods parcel, money parcel, wanted text, plus integer, amount integer, price integer,
  earned bigint, fee_percent integer
) returns void language plpgsql as $$
declare
  cost bigint := amount::bigint * price;
  fee bigint := ((earned + cost) * fee_percent + 99) / 100 - (earned * fee_percent + 99) / 100;
  proceeds parcel := (goods.owner_id, 'from_market', 0);
  transfer bigint := new_transfer();
  this_hour timestamptz := date_trunc('hour', now(), 'UTC');
begin
  perform move_stack(goods, (money.owner_id, 'from_market', 0), wanted, plus, amount, 'market', transfer);
  perform move_stack(money, proceeds, 'coin', 0, cost, 'market', transfer);
  if fee > 0 then
    perform take_stack(proceeds, 'coin', 0, fee);
    insert into ledger (character_id, in_parcel, reason, item, refine, count)
    values (goods.owner_id, true, 'market_fee', 'coin', 0, -fee);
  end if;
  update prices set count = count + amount, coins = coins + cost, last_price = price
  where (item, refine, hour) = (wanted, plus, this_hour);
  if not found then
    insert into prices (item, refine, hour, count, coins, last_price)
    values (wanted, plus, this_hour, amount, cost, price);
  end if;
end $$;

-- Fills an order from the best offers, oldest first and at their prices, and lists the rest. What
-- a buyer saves stays packed, and so returns.
create function call_place_order(actor integer, args jsonb) returns jsonb language plpgsql as $$
declare
  own orders := jsonb_populate_record(null::orders, args);
  packed parcel := (actor, 'packed', (args ->> 'packed')::integer);
  opposite text := case own.side when 'buy' then 'sell' else 'buy' end;
  worst integer := offer_rank(opposite, own.price);
  fee_percent integer := args ->> 'feePercent';
  other orders;
  listed parcel;
  amount integer;
  fills integer := 0;
  crosses_own boolean;
  open_orders integer;
begin
  select count(*), bool_or((item, refine, side) = (own.item, own.refine, opposite)
    and offer_rank(side, price) <= worst) into open_orders, crosses_own
  from orders where character_id = actor;
  if open_orders >= (args ->> 'mostOrders')::integer then return refusal('tooManyOrders', open_orders); end if;
  if crosses_own then return refusal('ownOrder'); end if;
  if args ? 'checking' then return '{}'; end if;

  own.remaining := own.count;
  own.coins := 0;
  while own.remaining > 0 loop
    select * into other from orders
    where (item, refine, side) = (own.item, own.refine, opposite) and offer_rank(side, price) <= worst
    order by offer_rank(side, price), id limit 1;
    exit when not found or fills = (args ->> 'mostFills')::integer;
    fills := fills + 1;
    amount := least(own.remaining, other.remaining);
    listed := (other.character_id, 'order', other.id);
    if own.side = 'buy'
    then perform fill(listed, packed, own.item, own.refine, amount, other.price, other.coins, fee_percent);
    else perform fill(packed, listed, own.item, own.refine, amount, other.price, own.coins, fee_percent);
    end if;
    own.remaining := own.remaining - amount;
    own.coins := own.coins + amount::bigint * other.price;
    if amount = other.remaining then delete from orders where id = other.id;
    else
      update orders set remaining = remaining - amount, coins = coins + amount::bigint * price
      where id = other.id;
    end if;
    perform tell_parcels(other.character_id);
  end loop;

  if own.remaining > 0 and other.id is null then
    insert into orders (character_id, side, item, refine, price, count, remaining, coins, expires_at)
    values (actor, own.side, own.item, own.refine, own.price, own.count, own.remaining, own.coins,
      now() + make_interval(days => (args ->> 'days')::integer))
    returning id into own.id;
    listed := (actor, 'order', own.id);
    if own.side = 'buy' then perform move_stack(packed, listed, 'coin', 0, own.remaining::bigint * own.price);
    else perform move_stack(packed, listed, own.item, own.refine, own.remaining);
    end if;
  end if;
  return jsonb_build_object('filled', own.count - own.remaining, 'coins', own.coins,
    'open', case when own.id is null then 0 else own.remaining end);
end $$;

create function call_cancel_order(actor integer, args jsonb) returns jsonb language plpgsql as $$
begin
  perform end_order(orders) from orders where id = (args ->> 'order')::bigint and character_id = actor;
  return case when found then '{}' else refusal('noSuchOrder') end;
end $$;

-- Ends some of the letters and orders whose time is up. Any number of programs may do it at once.
create function expire_parcels() returns void language plpgsql as $$
begin
  if not exists (select from letters where expires_at <= now())
    and not exists (select from orders where expires_at <= now()) then return; end if;
  perform lock_parcels();
  perform end_letter(due::letters) from (
    select * from letters where expires_at <= now() order by expires_at, id limit 100) due;
  perform end_order(due::orders), tell_parcels(character_id) from (
    select * from orders where expires_at <= now() order by expires_at, id limit 100) due;
end $$;
`;
