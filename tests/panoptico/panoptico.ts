/** The real panoptico on a fresh database, with heartbeats that the test writes. */

import { startPanoptico } from "../../panoptico/mod.ts";
import type { RealmState } from "../../panoptico/state.ts";
import { AddressList } from "../../platform/http/mod.ts";
import { createLog } from "../../platform/log.ts";
import { build } from "../../tools/build/mod.ts";
import { Visitor } from "../site/site.ts";

export const TOKEN = "a-token-for-the-tests";

let built: Promise<unknown> | undefined;

export interface TestPanoptico extends AsyncDisposable {
  readonly url: string;
  readonly log: readonly string[];
  /** Has the token. */
  readonly operator: Visitor;
  /** Has nothing, and comes through a trusted proxy from the address given. */
  stranger(address?: string): Visitor;
  state(): Promise<RealmState>;
}

export async function servePanoptico(databaseUrl: string, token = TOKEN): Promise<TestPanoptico> {
  await (built ??= build({ targets: ["theme", "panoptico"] }));
  const log: string[] = [];
  const server = await startPanoptico({
    ...{ host: "127.0.0.1", port: 0, token, databaseUrl },
    trustedProxies: new AddressList("127.0.0.1"),
    log: createLog("panoptico", (line) => log.push(line)),
  });
  const operator = new Visitor(server.url, { authorization: `Bearer ${token}` });
  return Object.assign(server, {
    log,
    operator,
    stranger: (address = "192.0.2.1") => new Visitor(server.url, { "x-forwarded-for": address }),
    state: async () => JSON.parse((await operator.get("/api/state")).text),
  });
}
