import type { Context } from "../context.ts";
import { metricsOf } from "../metrics.ts";

export const handlers = {
  async GET(context: Context): Promise<Response> {
    const registry = metricsOf(context.env.poller.latest);
    return context.body(await registry.metrics(), 200, { "content-type": registry.contentType });
  },
};
