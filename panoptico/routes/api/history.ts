import type { Context } from "../../context.ts";

export const handlers = {
  /** `?after=MS` leaves out the samples that the asker has. */
  GET(context: Context): Response {
    const afterMs = Number(context.req.query("after")) || 0;
    return context.json(context.env.poller.history.filter(({ atMs }) => atMs > afterMs));
  },
};
