import {
  type Invite,
  inviteLink,
  listInvites,
  MAX_INVITE_USES,
} from "../../platform/accounts/invites.ts";
import { type Command, integer } from "../../platform/cli.ts";
import { readLiveRealm } from "../../platform/realm/mod.ts";
import { type CommandContext, withContext } from "../context.ts";
import { table, textOf } from "../terminal.ts";
import { duration, limitOption } from "../values.ts";

export function addInvites(program: Command): void {
  const invites = program.command("invites").description("invitations to sign up");
  invites.command("create").description("make a code, and a link that holds it")
    .option("--uses <N>", "how many accounts it makes", integer(1, MAX_INVITE_USES), 1)
    .option("--for <TIME>", "such as 12h or 7d; otherwise it never expires", duration)
    .action(withContext(create));
  invites.command("list").description("those that are usable, newest first")
    .option("--all", "the used-up, expired and revoked too").addOption(limitOption(50))
    .action(withContext(list));
  invites.command("revoke").description("stop a code from working; its accounts stay")
    .argument("<CODE>").action(withContext(revoke));
}

async function create(
  context: CommandContext,
  flags: { uses: number; for?: number },
): Promise<void> {
  const { settings } = await readLiveRealm(context.database);
  const action = { kind: "createInvite", uses: flags.uses, seconds: flags.for } as const;
  const invite = (await context.perform(action)).invite!;
  const link = inviteLink(invite.code, settings["site-url"]);
  const term = invite.expiresAt ? `until ${textOf(invite.expiresAt)}` : "with no expiry";
  context.terminal.show(
    { ...invite, link },
    `Code: ${invite.code}`,
    `Link: ${link}`,
    `It makes ${invite.uses} account(s), ${term}.`,
    ...settings["site-url"] ? [] : ['For a whole link, run "realm set site-url URL".'],
    ...settings.signup === "invite"
      ? []
      : [`Signup is ${settings.signup}. To admit the invited only, run "realm set signup invite".`],
  );
}

async function list(
  { database, terminal }: CommandContext,
  flags: { all?: boolean; limit: number },
): Promise<void> {
  const { settings } = await readLiveRealm(database);
  const invites = await listInvites(database, flags);
  terminal.show(
    invites.map((invite) => ({ ...invite, link: inviteLink(invite.code, settings["site-url"]) })),
    ...table<Invite>(invites, {
      "id": (invite) => invite.id,
      "code": (invite) => invite.code,
      "state": ({ state }) => state === "usedUp" ? "used up" : state,
      "used": ({ used, uses }) => `${used} of ${uses}`,
      "expires": (invite) => invite.expiresAt,
      "made by": (invite) => invite.creator ?? "(deleted)",
    }, `There is no ${flags.all ? "" : "usable "}invitation.`),
  );
}

async function revoke(context: CommandContext, code: string): Promise<void> {
  const invite = (await context.perform({ kind: "revokeInvite", code })).invite!;
  context.terminal.show(
    invite,
    `${invite.code} no longer works. It made ${invite.used} account(s).`,
  );
}
