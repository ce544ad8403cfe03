export default `
create table letters (
  id integer generated always as identity primary key,
  -- Null once the sender is deleted.
  sender_id integer,
  recipient_id integer not null,
  note text not null,
  is_read boolean not null default false,
  expires_at timestamptz not null
);
create index letters_by_recipient on letters (recipient_id);
create index letters_by_sender on letters (sender_id);
create index letters_by_expiry on letters (expires_at);

-- Deletes a letter. What it carries returns to the sender, or with none goes to the recipient.
create function end_letter(letter letters) returns void language plpgsql as $$
declare
  heir integer := coalesce(letter.sender_id, letter.recipient_id);
begin
  if move_parcel((letter.recipient_id, 'letter', letter.id), (heir, 'from_mail', 0), 'mail_returned')
  then perform tell_parcels(heir); end if;
  delete from letters where id = letter.id;
  if not letter.is_read then perform tell_parcels(letter.recipient_id); end if;
end $$;

-- Being ignored looks like a full mailbox, so that ignoring stays private.
create function call_send_letter(actor integer, args jsonb) returns jsonb language plpgsql as $$
declare
  recipient integer := args ->> 'recipientId';
  letter_id integer;
begin
  if not exists (select from characters where id = recipient) then return refusal('noSuchPlayer'); end if;
  if exists (select from accounts where id = actor and muted_until > now()) then return refusal('muted'); end if;
  if exists (select from ignores where (character_id, ignored_id) = (recipient, actor)) or (
    select count(*) >= (args ->> 'mailboxSize')::integer
      or count(*) filter (where sender_id = actor) >= (args ->> 'mostFromOne')::integer
    from letters where recipient_id = recipient
  ) then return refusal('mailboxFull'); end if;
  if args ? 'checking' then return '{}'; end if;

  insert into letters (sender_id, recipient_id, note, expires_at)
  values (actor, recipient, args ->> 'note', now() + make_interval(days => (args ->> 'days')::integer))
  returning id into letter_id;
  perform move_parcel(
    (actor, 'packed', (args ->> 'packed')::integer), (recipient, 'letter', letter_id), 'mail');
  perform tell_parcels(recipient);
  return '{}';
end $$;

-- The recipient reads a letter, takes what it carries, or deletes it.
create function call_open_letter(actor integer, args jsonb) returns jsonb language plpgsql as $$
declare
  letter letters;
begin
  update letters set is_read = true
  where id = (args ->> 'letter')::bigint and recipient_id = actor returning * into letter;
  if not found then return refusal('noSuchLetter'); end if;
  if args ->> 'action' = 'delete' then perform end_letter(letter);
  elsif args ->> 'action' = 'take' then
    if not move_parcel((actor, 'letter', letter.id), (actor, 'ready', 0))
    then return refusal('letterEmpty'); end if;
  end if;
  return '{}';
end $$;
`;
