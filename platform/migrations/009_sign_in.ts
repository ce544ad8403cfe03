export default `
-- From nameSkeleton(). Older accounts may share one, and have none until the site fills it in.
alter table accounts add column name_skeleton text;
create index accounts_by_skeleton on accounts (name_skeleton) where name_skeleton is not null;
create index accounts_without_skeleton on accounts (id) where name_skeleton is null;

-- The session that asked for a ticket, and so opened the game. Null for the tickets of tools.
alter table tickets add column session_hash text;
alter table characters add column session_hash text;

create table submissions (
  -- SHA-256 of a form's fields, of which one is random.
  key text primary key,
  account_id integer references accounts on delete cascade,
  expires_at timestamptz not null
);
`;
