/** The real site on a fresh database, and visitors who keep their cookies as a browser would. */

import { AddressList } from "../../platform/http/mod.ts";
import { build } from "../../tools/build/mod.ts";
import type { SiteConfig } from "../../web/config.ts";
import { startSite } from "../../web/mod.ts";
import { silentLog } from "../support/characters.ts";
import { createTestDatabase, type TestDatabase } from "../support/database.ts";

export const PASSWORD = "a long enough password";

let built: Promise<unknown> | undefined;

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly text: string;
}

export class Visitor {
  readonly cookies = new Map<string, string>();

  constructor(readonly siteUrl: string, readonly headers: Record<string, string> = {}) {}

  get(path: string, headers: Record<string, string> = {}): Promise<Answer> {
    return this.send(path, { headers });
  }

  post(
    path: string,
    fields: Record<string, string> = {},
    headers: Record<string, string> = {},
  ): Promise<Answer> {
    return this.send(path, { method: "POST", body: new URLSearchParams(fields), headers });
  }

  signUp(name: string): Promise<Answer> {
    return this.post("/signup", { name, password: PASSWORD });
  }

  logIn(name: string, password = PASSWORD): Promise<Answer> {
    return this.post("/login", { name, password });
  }

  /** The hidden fields of the form of a page that holds `marker`, as a browser would send them. */
  async hiddenFields(path: string, marker: string): Promise<Record<string, string>> {
    const form = (await this.get(path)).text.match(/<form.*?<\/form>/g)!
      .find((html) => html.includes(marker))!;
    const fields = form.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g);
    return Object.fromEntries([...fields].map(([, name, value]) => [name, value]));
  }

  /** Another browser with the cookies that this one has at the moment. */
  clone(): Visitor {
    const copy = new Visitor(this.siteUrl, this.headers);
    for (const [name, value] of this.cookies) copy.cookies.set(name, value);
    return copy;
  }

  async isSignedIn(): Promise<boolean> {
    return (await this.get("/play")).status === 200;
  }

  async send(path: string, init: RequestInit): Promise<Answer> {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const headers = { cookie, ...this.headers, ...init.headers };
    const response = await fetch(this.siteUrl + path, { ...init, headers, redirect: "manual" });
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(";")[0].split("=");
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return { status: response.status, headers: response.headers, text: await response.text() };
  }
}

export interface TestSite extends AsyncDisposable {
  readonly url: string;
  /** Each comes through a trusted proxy, from the address given. */
  visitor(address?: string): Visitor;
}

export async function serveSite(
  databaseUrl: string,
  config: Partial<SiteConfig> = {},
): Promise<TestSite> {
  await (built ??= build());
  const site = await startSite({
    host: "127.0.0.1",
    port: 0,
    databaseUrl,
    log: silentLog,
    // A test sees a setting as soon as it has written it.
    settingsMaxAgeMs: 0,
    config: {
      trustedProxies: new AddressList("127.0.0.1"),
      exemptAddresses: new AddressList(),
      channelOrigins: ["ws:", "wss:"],
      ...config,
    },
  });
  const visitor = (address = "192.0.2.1"): Visitor =>
    new Visitor(site.url, { "x-forwarded-for": address });
  return Object.assign(site, { visitor });
}

export function siteTest(
  name: string,
  body: (site: TestSite, fresh: TestDatabase, test: Deno.TestContext) => Promise<void>,
  config: Partial<SiteConfig> = {},
): void {
  Deno.test(name, async (test) => {
    await using fresh = await createTestDatabase();
    await using site = await serveSite(fresh.url, config);
    await body(site, fresh, test);
  });
}
