/** Checks on the portrait and its token. They stand apart from its format, which a page loads. */

import { z } from "zod";
import { MobState, type Portrait } from "./portrait_format.ts";

export * from "./portrait_format.ts";

/** Guards the panoptico, and each channel's portrait. */
export const PANOPTICO_TOKEN = z.string({ error: "is not set" })
  .min(16, "must have 16 characters or more")
  .regex(/^[!-~]+$/, "must be printable ASCII without spaces");

const whole = z.int();

export const portraitSchema: z.ZodType<Portrait> = z.object({
  tick: whole,
  players: z.array(z.tuple([whole, whole, whole, whole, whole, whole, z.string()])),
  mobs: z.array(z.tuple([whole, whole, whole, z.enum(MobState)])),
  chases: z.array(z.tuple([whole, whole])),
  routes: z.array(z.tuple([whole], whole)),
});
