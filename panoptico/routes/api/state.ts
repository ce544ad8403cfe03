import type { Context } from "../../context.ts";
import type { PortrayedChannel, RealmState } from "../../state.ts";

function playersOnly(channel: PortrayedChannel): PortrayedChannel {
  const portrait = channel.portrait && { ...channel.portrait, mobs: [], chases: [], routes: [] };
  return { ...channel, portrait };
}

export const handlers = {
  /** `?zone=KEY` cuts the other zones' portraits down to their players. */
  async GET(context: Context): Promise<Response> {
    const { poller, portraits } = context.env;
    const status = poller.latest;
    const zone = context.req.query("zone");
    const channels = (await portraits.addTo(status.channels))
      .map((channel) => zone && channel.zone !== zone ? playersOnly(channel) : channel);
    return context.json({ ...status, channels } satisfies RealmState);
  },
};
