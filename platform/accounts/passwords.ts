import type { PasswordAnswer, PasswordJob } from "./password_worker.ts";

export const PASSWORD_MIN_CHARACTERS = 8;
export const PASSWORD_MAX_CHARACTERS = 256;

/** Enough for a hundred people who sign up in the same second. */
const DEFAULT_QUEUE_LIMIT = 128;

export type PasswordProblem = "password_short" | "password_long";

/** Keyboards differ in how they encode one accent. Spaces count, even at the ends. */
function normalise(password: string): string {
  return password.normalize("NFKC");
}

/** What is wrong with a new password, if anything. */
export function checkPassword(password: string): PasswordProblem | undefined {
  const characters = [...normalise(password)].length;
  if (characters < PASSWORD_MIN_CHARACTERS) return "password_short";
  if (characters > PASSWORD_MAX_CHARACTERS) return "password_long";
  return undefined;
}

/** Thrown at once when the queue is full. */
export class HasherBusyError extends Error {
  constructor() {
    super("too many passwords are waiting to be hashed");
  }
}

/** Hashes on another thread, one password at a time, from a bounded queue. */
export class PasswordHasher implements Disposable {
  #worker: Worker | undefined;
  #waiting = 0;
  #lastJob: Promise<unknown> = Promise.resolve();

  constructor(private readonly queueLimit = DEFAULT_QUEUE_LIMIT) {}

  async hash(password: string): Promise<string> {
    return await this.#enqueue({ password: normalise(password) }) as string;
  }

  /** With no hash, as for a bot or an unknown name, the answer is no and takes just as long. */
  async verify(password: string, hash: string | null): Promise<boolean> {
    if (password === "") return false;
    return await this.#enqueue({ password: normalise(password), hash: hash ?? undefined }) === true;
  }

  [Symbol.dispose](): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #enqueue(job: PasswordJob): Promise<string | boolean> {
    if (this.#waiting >= this.queueLimit) throw new HasherBusyError();
    this.#waiting++;
    const result = this.#lastJob.then(() => this.#run(job)).finally(() => this.#waiting--);
    this.#lastJob = result.catch(() => {});
    return result;
  }

  #run(job: PasswordJob): Promise<string | boolean> {
    const worker = this.#worker ??= new Worker(new URL("./password_worker.ts", import.meta.url), {
      type: "module",
    });
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<PasswordAnswer>) =>
        "error" in data ? reject(new Error(data.error)) : resolve(data.result);
      worker.onerror = (event) => {
        // An unhandled error event would end the program. The next job starts a new worker.
        event.preventDefault();
        this[Symbol.dispose]();
        reject(new Error(`the password worker failed: ${event.message}`));
      };
      worker.postMessage(job);
    });
  }
}

/** For a program that needs a single hash. */
export async function hashPassword(password: string): Promise<string> {
  using hasher = new PasswordHasher();
  return await hasher.hash(password);
}
