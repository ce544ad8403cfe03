/** Decoders with one flaw each, which the fuzzer must find. Each shows on an input of one zero. */

import type { Target } from "../../tools/fuzz/target.ts";

function flawed(flaw: () => unknown): Target {
  const feed = async (input: Uint8Array): Promise<boolean> => {
    if (input.length === 1 && input[0] === 0) await flaw();
    return true;
  };
  return { weight: 1, open: () => ({ samples: [Uint8Array.of(1)], feed }) };
}

export const TARGETS: Record<string, Target> = {
  throws: flawed(() => JSON.parse("")),
  throwsLater: flawed(() => new Promise(() => setTimeout(() => JSON.parse("")))),
  spins: flawed(() => {
    while (true);
  }),
  waits: flawed(() => new Promise(() => {})),
  reserves: flawed(() => new Uint8Array(64_000_000)),
  hoards: flawed(() => new Array(8_000_000).fill(0.5)),
};
