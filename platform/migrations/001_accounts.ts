export default `
  create table accounts (
    id integer generated always as identity primary key,
    name text not null,
    -- The name without case, from nameKey(): no two accounts share one.
    name_key text not null unique,
    -- Null for a bot, which can't sign in by password.
    password_hash text,
    is_bot boolean not null default false,
    created_at timestamptz not null default now(),
    last_login_at timestamptz,
    -- Each holds while it is in the future; 'infinity' is for good.
    banned_until timestamptz,
    ban_reason text,
    muted_until timestamptz
  );

  create table sessions (
    -- SHA-256 of the cookie, in hex, so that a copy of this table signs nobody in.
    token_hash text primary key,
    account_id integer not null references accounts on delete cascade,
    created_at timestamptz not null default now(),
    expires_at timestamptz not null
  );
  create index sessions_by_account on sessions (account_id, created_at);
  create index sessions_by_expiry on sessions (expires_at);

  create table throttles (
    key text primary key,
    attempts integer not null,
    resets_at timestamptz not null
  );
  create index throttles_by_reset on throttles (resets_at);
`;
