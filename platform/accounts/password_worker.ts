/** Runs argon2id, which blocks its thread for about a tenth of a second. */

import { argon2id, argon2Verify } from "hash-wasm";

/** With a hash, the answer is whether the password matches it. Without, it is a new hash. */
export interface PasswordJob {
  readonly password: string;
  readonly hash?: string;
}

export type PasswordAnswer = { readonly result: string | boolean } | { readonly error: string };

/** Each hash records its own cost, so these can rise without locking anybody out. */
const COST = { memorySize: 19 * 1024, iterations: 2, parallelism: 1, hashLength: 32 };

function run({ password, hash }: PasswordJob): Promise<string | boolean> {
  if (hash !== undefined) return argon2Verify({ password, hash });
  const salt = crypto.getRandomValues(new Uint8Array(16));
  return argon2id({ ...COST, password, salt, outputType: "encoded" });
}

self.onmessage = async ({ data }: MessageEvent<PasswordJob>) => {
  const answer: PasswordAnswer = await run(data).then(
    (result) => ({ result }),
    (error) => ({ error: String(error) }),
  );
  self.postMessage(answer);
};
