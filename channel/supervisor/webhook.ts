/** Feeds the realm's webhook, apart from the supervisor's rounds and from every channel. */

import type { Database } from "../../platform/database/mod.ts";
import type { Log } from "../../platform/log.ts";
import { PeriodicTask } from "../../platform/periodic_task.ts";
import { LIVE_REALM_MS, readLiveRealm } from "../../platform/realm/live.ts";
import { DEFAULT_SETTINGS } from "../../platform/realm/settings.ts";
import { formatDuration } from "../../platform/values.ts";
import { takeEventPosts, takePosts, type Topic, wantsTopic } from "../../platform/webhook/posts.ts";
import { WebhookSender } from "../../platform/webhook/sender.ts";
import type { Decision } from "./model.ts";

/** A shorter outage of the database costs players nothing, and is not posted. */
const OUTAGE_MS = 10_000;
/** The rest stay in the database, where they outlast this process. */
const POSTS_TAKEN = 20;

export class Webhook implements AsyncDisposable {
  /** As last read, so that an outage of the database can be posted. */
  #settings = DEFAULT_SETTINGS;
  #outage?: { readonly sinceMs: number; isPosted: boolean };
  readonly #sender: WebhookSender;
  readonly #task: PeriodicTask;

  constructor(database: Database, log: Log) {
    this.#sender = new WebhookSender(log);
    this.#task = new PeriodicTask("webhook posts", log, LIVE_REALM_MS, async () => {
      this.#settings = (await readLiveRealm(database)).settings;
      this.#sender.url = this.#settings["webhook-url"];
      const posts = this.#sender.isIdle ? await takePosts(database, POSTS_TAKEN) : [];
      if (wantsTopic(this.#settings, "events")) posts.push(...await takeEventPosts(database));
      for (const text of posts) this.#sender.add(text);
      return LIVE_REALM_MS;
    });
    this.#task.runWithin(0);
  }

  onDecision(decision: Decision): void {
    if (decision.action !== "remove") return;
    const { channelId, zone, reason } = decision;
    this.#post("outages", `Channel ${channelId} (${zone}) went down: ${reason}.`);
  }

  /** Call after each round of the leader, so that those who stand by don't repeat it. */
  onRound(succeeded: boolean): void {
    const outage = this.#outage ??= { sinceMs: performance.now(), isPosted: false };
    const ms = performance.now() - outage.sinceMs;
    if (succeeded) {
      this.#outage = undefined;
      if (!outage.isPosted) return;
      this.#post("outages", `The realm is running again, after ${formatDuration(ms / 1000)}.`);
    } else if (!outage.isPosted && ms >= OUTAGE_MS) {
      outage.isPosted = true;
      this.#post("outages", "The realm is down: its database or its launcher does not answer.");
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all([this.#task.stop(), this.#sender[Symbol.asyncDispose]()]);
  }

  #post(topic: Topic, text: string): void {
    if (wantsTopic(this.#settings, topic)) this.#sender.add(text);
  }
}
