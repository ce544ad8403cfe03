export default `
-- At most one row: the supervisor that acts.
create table supervisor (
  only_row boolean primary key default true check (only_row),
  holder uuid not null,
  host text not null,
  pid integer not null,
  beat_at timestamptz not null default now()
);

create table supervisor_decisions (
  id bigint generated always as identity primary key,
  decided_at timestamptz not null default now(),
  action text not null,
  zone text not null,
  channel_id integer,
  reason text not null
);
`;
