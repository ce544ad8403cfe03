/** Sends lines to a webhook in order, one request at a time, and as slowly as the service asks. */

import type { Log } from "../log.ts";
import { PeriodicTask } from "../periodic_task.ts";
import { MAX_CONTENT_CHARACTERS, sendPost } from "./discord.ts";
import { MAX_POST_AGE_MS, MAX_WAITING_POSTS } from "./posts.ts";

/** Discord allows a channel's webhooks 30 messages a minute. Failures double the pause. */
const PAUSE_MS = { least: 2000, most: 300_000 };

export class WebhookSender implements AsyncDisposable {
  /** Empty for none. */
  url = "";
  /** Discord bans a host that goes on using a deleted webhook. */
  #refusedUrl?: string;
  #waiting: { readonly text: string; readonly addedMs: number }[] = [];
  #failures = 0;
  #dueMs = 0;
  readonly #stopping = new AbortController();
  readonly #task: PeriodicTask;

  constructor(private readonly log: Log, private readonly leastPauseMs = PAUSE_MS.least) {
    this.#task = new PeriodicTask("webhook", log, PAUSE_MS.least, () => this.#send());
  }

  get isIdle(): boolean {
    return this.#waiting.length === 0;
  }

  add(text: string): void {
    const post = { text: text.slice(0, MAX_CONTENT_CHARACTERS), addedMs: performance.now() };
    this.#waiting = [...this.#waiting, post].slice(-MAX_WAITING_POSTS);
    this.#task.runWithin(0);
  }

  [Symbol.asyncDispose](): Promise<void> {
    this.#stopping.abort();
    return this.#task.stop();
  }

  async #send(): Promise<number | undefined> {
    const { url } = this;
    const nowMs = performance.now();
    if (url === "" || url === this.#refusedUrl) this.#waiting = [];
    this.#waiting = this.#waiting.filter(({ addedMs }) => nowMs - addedMs < MAX_POST_AGE_MS);
    if (this.isIdle) return undefined;
    if (nowMs < this.#dueMs) return this.#dueMs - nowMs;

    let length = -1;
    const batch = this.#waiting
      .filter(({ text }) => (length += text.length + 1) <= MAX_CONTENT_CHARACTERS);
    const content = batch.map(({ text }) => text).join("\n");
    const { failure, blame, waitMs } = await sendPost(url, content, this.#stopping.signal);
    if (blame === "address") {
      this.#refusedUrl = url;
      this.log.error(
        { failure },
        "the webhook is refused, and is not used until its address changes",
      );
    } else if (failure && this.#failures === 0 && !this.#stopping.signal.aborted) {
      this.log.warn({ failure, retried: !blame }, "the webhook did not take a post");
    }
    const isSettled = !failure || blame !== undefined;
    if (isSettled) this.#waiting = this.#waiting.filter((post) => !batch.includes(post));
    this.#failures = isSettled ? 0 : this.#failures + 1;
    const pauseMs = Math.min(PAUSE_MS.most, this.leastPauseMs * 2 ** this.#failures);
    this.#dueMs = performance.now() + Math.max(pauseMs, Math.min(waitMs, MAX_POST_AGE_MS));
    return this.#dueMs - performance.now();
  }
}
