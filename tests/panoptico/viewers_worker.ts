/** Viewers on a thread of their own, so that the test's thread can stand still meanwhile. */

interface Errand {
  readonly url: string;
  readonly token: string;
  readonly viewers: number;
  /** Is given the number of portraits seen, once all have had their answer. */
  readonly seen: Int32Array;
}

self.onmessage = async ({ data: { url, token, viewers, seen } }: MessageEvent<Errand>) => {
  const answers = await Promise.all(Array.from({ length: viewers }, async () => {
    const response = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
    return await response.text();
  }));
  Atomics.store(seen, 0, answers.filter((text) => text.includes('"players"')).length);
  Atomics.notify(seen, 0);
};

self.postMessage("ready");
