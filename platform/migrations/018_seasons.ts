export default `
-- The seasons that have ended. The next number is the current season, so an empty table means 1.
create table seasons (
  number integer primary key,
  ended_at timestamptz not null default now()
);

create function current_season() returns integer language sql stable as $$
  select coalesce(max(number), 0) + 1 from seasons
$$;

-- Each row is one character's, so the batches of two channels never write the same one.
create table scores (
  character_id integer not null references characters (id) on delete cascade,
  season integer not null,
  board text not null,
  -- Since 1970, for the board 'daily'. 0 for the others.
  day integer not null,
  value bigint not null,
  reached_at timestamptz not null default now(),
  primary key (character_id, season, board, day)
);
create index scores_highest on scores (season, board, value desc, reached_at, character_id)
  where board <> 'daily';
create index scores_fastest on scores (season, day, value, reached_at, character_id)
  where board = 'daily';

-- The best guilds as they stood when a season ended, because their members change afterwards.
create table guild_standings (
  season integer not null references seasons,
  guild_id integer not null references groups on delete cascade,
  place integer not null,
  value bigint not null,
  primary key (season, guild_id)
);
create index guild_standings_by_guild on guild_standings (guild_id);

create table titles (
  character_id integer not null references characters (id) on delete cascade,
  season integer not null references seasons,
  board text not null,
  primary key (character_id, season, board)
);
create index titles_by_season on titles (season, board, character_id);
create trigger tell_titled after insert on titles
  for each row execute function tell_row_changed('character_id');

-- Those who have asked the group finder for a party, or for more members.
create table seekers (
  character_id integer primary key references characters (id) on delete cascade,
  since timestamptz not null default now()
);
create trigger tell_seeking after insert or delete on seekers
  for each row execute function tell_row_changed('character_id');

-- Otherwise a seeker who leaves a party, or is removed, would be put back in it. The last member of
-- a party that is dissolved goes on seeking.
create function end_seeking() returns trigger language plpgsql as $$
begin
  delete from seekers
  where character_id = old.character_id and exists (select from groups where id = old.group_id);
  return null;
end $$;
create trigger end_seeking after delete on group_members
  for each row when (old.kind = 'party') execute function end_seeking();
`;
