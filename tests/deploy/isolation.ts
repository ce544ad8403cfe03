/**
 * Runs a test file again in namespaces of its own: no route out, the real ports and paths of the
 * recipes, and no process or file left behind however it ends.
 */

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { findProgram } from "../support/programs.ts";

const INSIDE = "ILHA_TEST_ISOLATED";

/** Writes to these go to memory. Deno is mounted anew, as it may live in root's private home. */
const PREPARE = `
  set -e
  ip link set lo up
  mount -t tmpfs -o mode=755 tmpfs /run
  mkdir -m 1777 /run/tmp
  for folder in /etc /opt /var /usr/local; do
    layer=/run/layers$folder
    mkdir -p $layer/upper $layer/work
    mount -t overlay -o lowerdir=$folder,upperdir=$layer/upper,workdir=$layer/work overlay $folder
  done
  echo '127.0.0.1 localhost' > /etc/hosts
  if [ "$1" != /usr/local/bin/deno ]; then
    rm -f /usr/local/bin/deno; touch /usr/local/bin/deno; mount --bind "$1" /usr/local/bin/deno
  fi
  "$@"`;

/** The file's only test. It needs root on Linux, and the given programs; CI must have them. */
export function isolatedTest(
  fileUrl: string,
  name: string,
  programs: string[],
  body: (test: Deno.TestContext) => Promise<void>,
): void {
  if (Deno.env.has(INSIDE)) {
    const options = { sanitizeOps: false, sanitizeResources: false };
    return Deno.test(name, options, async (test) => {
      assert.deepEqual(Deno.networkInterfaces().filter((one) => one.name !== "lo"), []);
      await body(test);
    });
  }
  const isPossible = Deno.uid() === 0 &&
    ["unshare", "ip", ...programs].every((program) => findProgram(program));
  Deno.test(name, { ignore: !isPossible && Deno.env.get("CI") !== "true" }, async () => {
    const proxies = Object.keys(Deno.env.toObject()).filter((key) => /_proxy$/i.test(key));
    const { success } = await new Deno.Command("setpriv", {
      args: [
        ...["--pdeathsig", "KILL", "unshare", "--net", "--mount", "--pid", "--mount-proc", "--ipc"],
        ...["--fork", "--kill-child", "sh", "-c", PREPARE, "sh"],
        ...[Deno.execPath(), "test", "-A", "--no-check", fileURLToPath(fileUrl)],
      ],
      env: {
        ...Object.fromEntries(proxies.map((key) => [key, ""])),
        [INSIDE]: "1",
        TMPDIR: "/run/tmp",
      },
      stdin: "null",
    }).spawn().status;
    assert.ok(success, "the test failed inside its namespaces; its output is above");
  });
}
