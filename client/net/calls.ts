import type { ServerMessageOf } from "../../shared/protocol/mod.ts";
import type { GameClient } from "./client.ts";

/** How long the move to the caller's channel may take. */
const PATIENCE_MS = 30_000;

/** Joins the expedition of a party's member, by way of their channel. Tells whether it is aboard. */
export async function answerCall(
  client: GameClient,
  { channel, zone }: ServerMessageOf<"called">,
): Promise<boolean> {
  if (client.game.place?.channel !== channel) {
    client.preferChannel(channel);
    if ((await client.request({ type: "rally", zone })).type === "refused") return false;
    await untilInParty(client, channel);
  }
  return (await client.request({ type: "embark" })).type === "done";
}

/** A channel learns of a player's party a moment after its welcome. */
function untilInParty({ game }: GameClient, channel: number): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      unsubscribe();
      resolve();
    };
    const timer = setTimeout(finish, PATIENCE_MS);
    const unsubscribe = game.subscribe(({ type }) => {
      if (type === "frame" && game.place?.channel === channel && game.party.length > 0) finish();
    });
  });
}
