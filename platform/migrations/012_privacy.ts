export default `
-- Deleting an account finds where its name stands.
create index reports_by_line on reports using gin (lines jsonb_path_ops);
create index audit_log_by_name on audit_log using hash ((details ->> 'name'));
create index realm_events_by_name on realm_events (coalesce(body ->> 'name', body ->> 'to'))
  where coalesce(body ->> 'name', body ->> 'to') <> '';

-- Retention finds what is old.
create index reports_by_closing on reports (closed_at) where closed_at is not null;
create index audit_log_by_time on audit_log (at);

-- Lines of the ledger up to this id have been folded into lines whose reason is 'balance'.
alter table realm add column ledger_folded_to bigint not null default 0;
create index ledger_balances on ledger (character_id, item) where reason = 'balance';
`;
