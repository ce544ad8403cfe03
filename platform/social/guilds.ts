/** Founding a guild: what its name and tag may be, and the charter that pays for it. */

import { notice } from "../../shared/protocol/mod.ts";
import { GUILD_NAME_LENGTH, GUILD_TAG_LENGTH } from "../../shared/rules/mod.ts";
import { isReservedName, nameSkeleton } from "../accounts/lookalikes.ts";
import { checkCharacters, nameKey, normaliseName } from "../accounts/names.ts";
import type { Sql } from "../database/mod.ts";
import { type Named, type Refusal, untilSettled } from "./groups.ts";

const TAG_SHAPE = /^[\p{L}\p{Nd}]+$/u;
/** Too short to reserve as a player's name, but beside one they would read as a badge. */
const RESERVED_TAGS = ["ADM", "MOD", "MODS", "DEV", "DEVS", "SYS", "OP"].map(keyOf);

/** Equal for names that differ only in case or spaces, or look alike. */
function keyOf(name: string): string {
  return nameSkeleton(nameKey(name).replaceAll(" ", "").toUpperCase()).replaceAll("L", "l");
}

function fits(text: string, { min, max }: { min: number; max: number }): boolean {
  const { length } = [...text];
  return length >= min && length <= max && !checkCharacters(text.replaceAll(" ", ""));
}

function tagOf(typed: string): string {
  return normaliseName(typed).replace(/^\[(.*)\]$/, "$1").toUpperCase();
}

/** The `tag_key` of a tag as typed, or undefined if no guild may have it. */
export function tagKeyOf(typed: string): string | undefined {
  const tag = tagOf(typed);
  return fits(tag, GUILD_TAG_LENGTH) && TAG_SHAPE.test(tag) ? keyOf(tag) : undefined;
}

/** Uses up one of the founder's charters, in the statement that makes the guild. */
export function foundGuild(
  sql: Sql,
  founder: Named,
  typed: { readonly name: string; readonly tag: string },
): Promise<Refusal> {
  const name = normaliseName(typed.name).replace(/\s+/g, " ");
  const tag = tagOf(typed.tag);
  return untilSettled(async () => {
    if (!fits(name, GUILD_NAME_LENGTH)) return notice("badGuildName");
    if (tagKeyOf(typed.tag) === undefined) return notice("badGuildTag");
    if (isReservedName(name.replaceAll(" ", ""))) return notice("guildNameReserved", { name });
    if (isReservedName(tag) || RESERVED_TAGS.includes(keyOf(tag))) {
      return notice("guildNameReserved", { name: tag });
    }
    const [found] = await sql`
      select exists (select from groups where name_key = ${keyOf(name)}) as name_taken,
        exists (select from groups where tag_key = ${keyOf(tag)}) as tag_taken,
        exists (select from group_members where character_id = ${founder.id} and kind = 'guild')
          as is_member`;
    if (found.isMember) return notice("alreadyInGuild", { name: founder.name });
    if (found.nameTaken) return notice("guildNameTaken");
    if (found.tagTaken) return notice("guildTagTaken");
    const { count } = await sql`
      with used as (
        delete from charters where character_id = ${founder.id}
          and sequence = (select min(sequence) from charters where character_id = ${founder.id})
        returning character_id
      ), guild as (
        insert into groups (kind, leader_id, faction, name, name_key, tag, tag_key)
        select 'guild', id, faction, ${name}, ${keyOf(name)}, ${tag}, ${keyOf(tag)}
        from used join characters on id = character_id returning id, leader_id
      )
      insert into group_members (character_id, kind, group_id)
      select leader_id, 'guild', id from guild`;
    if (count === 0) return notice("noCharter");
  });
}
