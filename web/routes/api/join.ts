import { z } from "zod";
import { type JoinRefusal, requestJoin } from "../../../platform/channels/mod.ts";
import { Refusal } from "../../../platform/http/mod.ts";
import type { Handlers } from "../../context.ts";
import { readForm } from "../../form.ts";

/** A number in JSON, or its digits in a form. */
const WHOLE = z.union([z.number(), z.string().regex(/^\d+$/).transform(Number)])
  .pipe(z.int32().min(0)).nullish().transform((value) => value ?? undefined);

const REQUEST = z.object({ channel: WHOLE, version: WHOLE });

/** A client asks again after a 503, and gives up after the others. */
const STATUS: Record<JoinRefusal, number> = {
  no_character: 401,
  banned: 403,
  unknown_channel: 404,
  wrong_zone: 409,
  wrong_version: 409,
  maintenance: 503,
  no_channel: 503,
};

export const handlers: Handlers = {
  async POST(context) {
    const { account, url } = context.var.visit;
    if (!account) throw new Refusal(401, "signed_out");
    const answer = await requestJoin(context.env.database, {
      ...await readForm(context, REQUEST),
      characterId: account.id,
      hostname: url.hostname,
    });
    if ("error" in answer) throw new Refusal(STATUS[answer.error], answer.error);
    return context.json(answer, "position" in answer ? 202 : 200);
  },
};
