/** Records, in the folder given, a world that makes the simulation throw at tick 60. */

import { startRecording } from "../../channel/record/mod.ts";
import { createLog } from "../../platform/log.ts";
import { Rig } from "../../tools/rig/mod.ts";

const { world, channel } = new Rig();
// No plant has this id, so there is nothing to grow back.
world.nodes.set(0, { reserve: 0, regrowsAt: 45 });
channel.recorder = startRecording(world, 1, { record: Deno.args[0], log: createLog("channel") });
setInterval(() => channel.tick());
