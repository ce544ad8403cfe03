export default `
create table ignores (
  character_id integer not null references characters (id) on delete cascade,
  ignored_id integer not null references characters (id) on delete cascade,
  primary key (character_id, ignored_id)
);

-- Whispers on their way to another channel. A row lasts until that channel next polls.
create table whispers (
  id bigint generated always as identity primary key,
  channel_id integer not null,
  to_id integer not null,
  from_id integer not null,
  from_name text not null,
  text text not null,
  sent_at timestamptz not null default now()
);

-- Names are copied, so that deleting an account doesn't erase a report against it.
create table reports (
  id integer generated always as identity primary key,
  at timestamptz not null default now(),
  channel_id integer not null,
  reporter text not null,
  subject text not null,
  reason text not null,
  lines jsonb not null,
  closed_at timestamptz,
  note text
);
`;
