import { z } from "zod";
import {
  type JoinAnswer,
  type JoinRefusal,
  type JoinRequest,
  requestJoin,
} from "../../../platform/channels/mod.ts";
import { Refusal } from "../../../platform/http/mod.ts";
import type { Context, Handlers } from "../../context.ts";
import { readForm } from "../../form.ts";
import { refuseOtherAccount, sessionToken, SHOWN_ACCOUNT } from "../../session.ts";
import { sourcesOf } from "../../sources.ts";
import { gameBuild } from "../play.tsx";

/** A number in JSON, or its digits in a form. */
const WHOLE = z.union([z.number(), z.string().regex(/^\d+$/).transform(Number)])
  .pipe(z.int32().min(0)).nullish().transform((value) => value ?? undefined);

const REQUEST = z.object({
  channel: WHOLE,
  version: WHOLE,
  packs: z.boolean().catch(false),
  account: SHOWN_ACCOUNT,
});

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

/** A client gives up after 10 s. */
const ANSWER_WITHIN_MS = 6000;

/** Answers "queued" when the time is up, whatever the database is doing, and starts no work then. */
async function joinInTime(context: Context, request: JoinRequest): Promise<JoinAnswer> {
  const leftMs = context.var.visit.arrivedMs + ANSWER_WITHIN_MS - performance.now();
  if (leftMs <= 0) return { position: 1 };
  const overdue = new AbortController();
  const queued = Promise.withResolvers<JoinAnswer>();
  const timer = setTimeout(() => {
    queued.resolve({ position: 1 });
    overdue.abort();
  }, leftMs);
  const abandoned = AbortSignal.any([overdue.signal, context.req.raw.signal]);
  const decided = requestJoin(context.env.database, request, abandoned);
  return await Promise.race([decided, queued.promise]).finally(() => clearTimeout(timer));
}

export const handlers: Handlers = {
  async POST(context) {
    const { account, url } = context.var.visit;
    if (!account) throw new Refusal(401, "signed_out");
    const { account: shownId, ...wanted } = await readForm(context, REQUEST);
    refuseOtherAccount(context, shownId);
    const answer = await joinInTime(context, {
      ...wanted,
      sessionToken: sessionToken(context),
      sources: sourcesOf(context),
      characterId: account.id,
      hostname: url.hostname,
    });
    if ("error" in answer) throw new Refusal(STATUS[answer.error], answer.error);
    if ("position" in answer) return context.json(answer, 202);
    return context.json({ ...answer, build: gameBuild(context.env.assets) });
  },
};
