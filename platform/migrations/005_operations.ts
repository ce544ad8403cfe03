export default `
create table realm (
  only_row boolean primary key default true check (only_row),
  signup_open boolean not null default true,
  -- When maintenance begins or began. Null while there is none.
  maintenance_at timestamptz
);
insert into realm default values;

create table audit_log (
  id integer generated always as identity primary key,
  at timestamptz not null default now(),
  operator text not null,
  action text not null,
  details jsonb not null
);
`;
