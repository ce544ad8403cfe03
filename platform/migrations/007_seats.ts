export default `
-- Their difference is at least the number of the channel's leases, so that seating need not count
-- them. Taking a lease raises the first at once, and each heartbeat corrects the second.
alter table channels
  add column leases_taken bigint not null default 0,
  add column leases_ended bigint not null default 0;

-- How many tickets a channel has ever been given. Apart from its row in channels, so that a slow
-- join can't hold up a heartbeat.
create table ticket_counts (
  channel_id integer primary key,
  issued bigint not null
);
`;
