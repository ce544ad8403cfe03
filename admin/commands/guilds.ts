import type { Command } from "../../platform/cli.ts";
import { disbandGuild, findGuild, listGuilds } from "../../platform/social/guild_records.ts";
import { type CommandContext, withContext } from "../context.ts";
import { table } from "../terminal.ts";
import { factionName, limitOption } from "../values.ts";

export function addGuilds(program: Command): void {
  const guilds = program.command("guilds").description("list and disband");
  guilds.command("list").description("guilds, newest first").addOption(limitOption(50))
    .action(withContext(list));
  guilds.command("disband").description("end a guild, such as one with an offensive name")
    .argument("<TAG>").action(withContext(disband));
}

async function list(
  { database, terminal }: CommandContext,
  flags: { limit: number },
): Promise<void> {
  const rows = (await listGuilds(database, flags.limit))
    .map((row) => ({ ...row, faction: factionName(row.faction) }));
  terminal.show(
    rows,
    ...table(rows, {
      tag: (row) => row.tag,
      name: (row) => row.name,
      faction: (row) => row.faction,
      members: (row) => row.memberCount,
      founded: (row) => row.createdAt,
    }, "There are no guilds."),
  );
}

async function disband(context: CommandContext, typed: string): Promise<void> {
  const missing = new Error(`there is no guild with the tag ${JSON.stringify(typed)}`);
  const guild = await findGuild(context.database, typed);
  if (guild === undefined) throw missing;
  const { id, name, tag, memberCount } = guild;
  context.terminal.confirm(`disband ${name} [${tag}] for good`);
  await context.change({ name, tag, memberCount }, async (sql) => {
    if (!await disbandGuild(sql, id)) throw missing;
  });
  context.terminal.show({ name, tag, memberCount, disbanded: true }, `Disbanded ${name} [${tag}].`);
}
