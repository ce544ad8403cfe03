export default `
-- The leaderboard reads its first entries, however many characters there are.
create index characters_by_rank on characters (level desc, experience desc, id);

-- Deleting a character looks for those who ignore it.
create index ignores_by_ignored on ignores (ignored_id);

create index accounts_banned on accounts (id) where banned_until is not null;
create index reports_open on reports (id) where closed_at is null;
`;
