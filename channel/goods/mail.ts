/** Letters, which carry a note and goods to a player who may be offline. */

import { ACTIONS } from "../../platform/goods/calls.ts";
import { type Letter, readLetters } from "../../platform/goods/parcels.ts";
import { WordFilter } from "../../platform/realm/word_filter.ts";
import { plainLine } from "../../platform/text.ts";
import { type ClientMessageOf, notice } from "../../shared/protocol/mod.ts";
import { isPiece, MAX_LETTER_STACKS, MAX_NOTE_LENGTH } from "../../shared/rules/mod.ts";
import type { Result } from "../answers.ts";
import { keepAsEvidence } from "../social/chat.ts";
import type { Trader } from "../social/member.ts";
import type { Room } from "../social/room.ts";
import { exchangeRefusal, levelRefusal, packingRefusal, refusalOf, roomRefusal } from "./rules.ts";

export async function askMail(room: Room, { id }: Trader): Promise<Result> {
  return { type: "letters", letters: await lettersOf(room, id) };
}

/** Without a removed pack's items. Those are taken or returned with the rest, out of sight. */
async function lettersOf(room: Room, characterId: number): Promise<Letter[]> {
  const letters = await room.query((sql) => readLetters(sql, characterId));
  return letters.map((letter) => ({ ...letter, stacks: letter.stacks.filter(isPiece) }));
}

export function sendLetter(
  room: Room,
  sender: Trader,
  { to, stacks, ...message }: ClientMessageOf<"sendLetter">,
): Result | Promise<Result> {
  const { parcels } = sender;
  const typed = plainLine(message.note);
  if (sender.isMuted) return notice("muted");
  if ([...typed].length > MAX_NOTE_LENGTH) {
    return notice("noteTooLong", { number: MAX_NOTE_LENGTH });
  }
  if (typed === "" && stacks.length === 0) return notice("emptyText");
  const note = WordFilter.of(room.settings).censor(typed);
  return exchangeRefusal(parcels, stacks, MAX_LETTER_STACKS) ?? packingRefusal(parcels, stacks) ??
    room.withOther(sender, to, async (recipient) => {
      const { id, name } = recipient;
      const refusal = refusalOf(await parcels.spend(stacks, ACTIONS.sendLetter(id, note)), name);
      if (refusal) return refusal;
      if (note !== "") keepAsEvidence(room, sender, recipient, note);
      sender.peer.send(notice("letterSent", { name }));
    });
}

export async function readLetter(
  _: Room,
  { parcels }: Trader,
  { letter }: ClientMessageOf<"readLetter">,
): Promise<Result> {
  return refusalOf(await parcels.call(ACTIONS.openLetter(letter, "read")));
}

/** What doesn't fit stays in the letter. */
export async function takeLetter(
  room: Room,
  { id, parcels }: Trader,
  { letter }: ClientMessageOf<"takeLetter">,
): Promise<Result> {
  const letters = await lettersOf(room, id);
  const stacks = letters.find(({ id }) => id === letter)?.stacks ?? [];
  return levelRefusal(parcels) ?? roomRefusal(parcels, stacks) ??
    refusalOf(await parcels.call(ACTIONS.openLetter(letter, "take")));
}

export async function deleteLetter(
  _: Room,
  { parcels }: Trader,
  { letter }: ClientMessageOf<"deleteLetter">,
): Promise<Result> {
  return refusalOf(await parcels.call(ACTIONS.openLetter(letter, "delete")));
}
