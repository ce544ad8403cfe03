export default `
alter table realm
  -- By key, those that the owner has set.
  add column settings jsonb not null default '{}',
  -- Counts only while signup_open.
  add column invite_only boolean not null default false;

-- Apart from the settings, which every program polls.
create table realm_logo (
  only_row boolean primary key default true check (only_row),
  file text not null,
  bytes bytea not null
);

-- Times when rates are higher. The two times are on the clocks of the time zone.
create table scheduled_events (
  id integer generated always as identity primary key,
  name text not null unique,
  starts timestamp not null,
  ends timestamp not null check (ends > starts),
  time_zone text not null,
  weekly boolean not null,
  xp_rate float8 not null default 1,
  drop_rate float8 not null default 1,
  coin_rate float8 not null default 1
);

-- For each character up to last_character_id that plays before it expires.
create table gifts (
  id integer generated always as identity primary key,
  item text not null,
  refine smallint not null,
  count integer not null check (count > 0),
  last_character_id integer not null,
  expires_at timestamptz not null
);
-- The id of the last gift that it took, written with the items.
alter table characters add column last_gift integer not null default 0;

alter table accounts
  add column role text not null default 'player' check (role in ('player', 'moderator', 'owner')),
  add column mute_reason text;
create index accounts_staff on accounts (id) where role <> 'player';
-- In this order, the names with one beginning are next to each other.
create index accounts_by_prefix on accounts (name_key collate "C");
create trigger tell_role after update of role on accounts
  for each row execute function tell_row_changed('id');

-- Names can change, so these say whom a row is about. They outlive the accounts.
alter table reports add column reporter_id integer, add column subject_id integer;
alter table audit_log add column actor_id integer, add column subject_id integer;

create function account_named(wanted text, moment timestamptz) returns integer language sql stable as $$
  select id from accounts where name = wanted and created_at <= moment limit 1
$$;
create index accounts_by_name on accounts using hash (name);

-- For rows that come with names alone, as those of an older backup do.
create function identify_report() returns trigger language plpgsql as $$
begin
  new.reporter_id := coalesce(new.reporter_id, account_named(new.reporter, new.at));
  new.subject_id := coalesce(new.subject_id, account_named(new.subject, new.at));
  return new;
end $$;
create trigger identify_report before insert on reports
  for each row execute function identify_report();
create function identify_action() returns trigger language plpgsql as $$
begin
  if new.action like 'accounts %' or new.action like 'players %' then
    new.subject_id := coalesce(new.subject_id, account_named(new.details ->> 'name', new.at));
  end if;
  return new;
end $$;
create trigger identify_action before insert on audit_log
  for each row execute function identify_action();
update reports set reporter_id = account_named(reporter, at), subject_id = account_named(subject, at);
update audit_log set subject_id = account_named(details ->> 'name', at)
  where action like 'accounts %' or action like 'players %';

create index reports_by_reporter on reports (reporter_id, id);
create index reports_by_subject on reports (subject_id, id);
create index audit_log_by_subject on audit_log (subject_id, id) where subject_id is not null;
create index audit_log_by_actor on audit_log (actor_id) where actor_id is not null;

-- Keys the hashes of addresses and browsers: 244 random bits.
alter table realm
  add column source_key text not null default gen_random_uuid()::text || gen_random_uuid()::text;

-- Where accounts sign up, log in and join from.
create table account_sources (
  account_id integer not null references accounts on delete cascade,
  kind text not null check (kind in ('address', 'browser')),
  hash text not null,
  -- A proxy's address or a private one.
  is_local boolean not null,
  seen_at timestamptz not null default now(),
  primary key (account_id, hash)
);
create index account_sources_by_hash on account_sources (hash, seen_at);
create index account_sources_by_age on account_sources (seen_at);

-- An account keeps the 20 of each kind that it used last.
create function trim_sources() returns trigger language plpgsql as $$
begin
  delete from account_sources where account_id = new.account_id and hash = any (array(
    select hash from account_sources where account_id = new.account_id and kind = new.kind
    order by seen_at desc offset 20));
  return null;
end $$;
create trigger trim_sources after insert on account_sources
  for each row execute function trim_sources();

create table signup_bars (
  id integer generated always as identity primary key,
  account_id integer references accounts on delete set null,
  -- Copies of the account's, of which so many are of each kind.
  hashes text[] not null,
  addresses integer not null,
  browsers integer not null,
  created_at timestamptz not null default now(),
  ends_at timestamptz not null
);
create index signup_bars_by_hash on signup_bars using gin (hashes);
create index signup_bars_by_account on signup_bars (account_id);

create table signup_invites (
  id integer generated always as identity primary key,
  code text not null unique,
  uses integer not null,
  used integer not null default 0 check (used <= uses),
  revoked boolean not null default false,
  created_at timestamptz not null default now(),
  -- 'infinity' is never.
  expires_at timestamptz not null,
  -- Who made it: an account, or else an operator.
  creator_id integer references accounts on delete set null,
  operator text
);
create index signup_invites_usable on signup_invites (expires_at) where not revoked and used < uses;
create index signup_invites_by_creator on signup_invites (creator_id) where creator_id is not null;

create table invite_uses (
  account_id integer primary key references accounts on delete cascade,
  invite_id integer not null references signup_invites
);
create index invite_uses_by_invite on invite_uses (invite_id, account_id);

alter table accounts
  add column rules_accepted_at timestamptz,
  -- SHA-256 of the recovery code.
  add column recovery_hash text;

-- What waits to be sent to the webhook.
create table webhook_posts (
  id bigint generated always as identity primary key,
  at timestamptz not null default now(),
  text text not null
);
-- The end of the run whose start has been posted.
alter table scheduled_events add column posted_until timestamptz;

-- For the metrics of the last day.
create index accounts_by_creation on accounts (created_at) where not is_bot;
`;
