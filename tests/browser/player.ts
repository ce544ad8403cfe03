/** A person at a browser. They act only by mouse, keys and touch; the state is only read. */

import type { Browser, BrowserContextOptions, Locator } from "playwright-core";
import type { Inspector, Snapshot } from "../../client/hud/inspector.ts";
import type { Entity } from "../../client/net/mod.ts";
import type { Picked } from "../../client/render/types.ts";
import { SETTINGS_KEY } from "../../client/settings.ts";
import { distanceBetween } from "../../shared/rules/mod.ts";
import type { Spot } from "../../shared/terrain/mod.ts";
import { openPage, type TestPage } from "../support/browser.ts";
import { type Realm, startRealm } from "../support/realm.ts";
import { until } from "../support/wait.ts";
import { type Conditions, installConditions } from "./conditions.ts";

declare global {
  const ilha: Inspector;
  const conditions: Conditions;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

const PASSWORD = "a long walk on the beach";
const PATIENCE = { timeoutMs: 120_000, everyMs: 100 };

export function startQuietRealm(args: string[] = []): Promise<Realm> {
  return startRealm({ args: ["--no-panoptico", ...args] });
}

export class Player {
  private constructor(readonly page: TestPage, readonly name: string, readonly touch: boolean) {}

  /** At the signup form. A still, silent page on the lowest quality costs the least. */
  static async open(
    browser: Browser,
    { url }: Realm,
    name: string,
    options: BrowserContextOptions = {},
  ): Promise<Player> {
    const settings = { name: SETTINGS_KEY, value: '{"quality":"lowest","muted":true}' };
    const page = await openPage(browser, {
      viewport: { width: 720, height: 450 },
      reducedMotion: "reduce",
      storageState: { cookies: [], origins: [{ origin: url, localStorage: [settings] }] },
      ...options,
    });
    await page.addInitScript(installConditions);
    await page.goto(`${url}/signup`);
    return new Player(page, name, options.hasTouch === true);
  }

  /** Fills in the form, and waits until the island is on the screen. */
  static async signUp(...args: Parameters<typeof Player.open>): Promise<Player> {
    const player = await Player.open(...args);
    await player.submitSignup();
    await player.arrival();
    return player;
  }

  async submitSignup(): Promise<void> {
    await this.page.locator("[name=name]").fill(this.name);
    await this.page.locator("[name=password]").fill(PASSWORD);
    await this.press(this.page.locator("form[action='/signup'] [type=submit]"));
  }

  async arrival(): Promise<void> {
    await this.page.getByRole("region", { name: /^(You|Você)$/ }).waitFor();
    await this.until(({ status }) => status.state === "playing");
  }

  state(): Promise<Snapshot> {
    return this.page.evaluate(() => ilha.snapshot());
  }

  until<T>(condition: (state: Snapshot) => T): Promise<NonNullable<Exclude<T, false>>> {
    const what = `${this.name}'s ${condition}`;
    return until(async () => condition(await this.state()), { ...PATIENCE, what });
  }

  self(): Promise<Entity> {
    return this.until(({ self }) => self);
  }

  /** Another player, as this one sees them. */
  sees(other: Player, condition: (entity: Entity) => boolean = () => true): Promise<Entity> {
    return this.until(({ entities }) =>
      entities.find((it) => it.name === other.name && condition(it))
    );
  }

  /** Waits until the server has the player standing still, and the camera has caught up. */
  async rest(): Promise<Entity> {
    let last: Point | undefined;
    return await until(async () => {
      await this.nextFrame();
      const self = await this.self();
      const [before, now] = [last, last = await this.onScreen(self)];
      const steady = before && now && Math.hypot(now.x - before.x, now.y - before.y) < 0.3;
      return steady && self.vx === 0 && self.vz === 0 && self;
    }, PATIENCE);
  }

  nextFrame(): Promise<unknown> {
    return this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Holds a key until the server has moved the player this far. */
  async walk(key: string, tiles: number): Promise<void> {
    const from = await this.self();
    await this.page.keyboard.down(key);
    await this.until(({ self }) => self && distanceBetween(self, from) >= tiles);
    await this.page.keyboard.up(key);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  window(title: string): Locator {
    return this.page.getByRole("dialog", { name: title });
  }

  press(control: Locator): Promise<void> {
    return this.touch ? control.tap() : control.click();
  }

  pressAt({ x, y }: Point): Promise<void> {
    return this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /** Gives a screen that takes both the layout for a mouse, or the one for fingers. */
  switchTo(pointerType: "mouse" | "touch"): Promise<void> {
    return this.page.locator(".world").dispatchEvent("pointerup", { pointerType });
  }

  async drag(from: Point, to: Point): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 2 });
    await mouse.up();
  }

  turnCamera(): Promise<void> {
    return this.drag({ x: 300, y: 200 }, { x: 400, y: 200 });
  }

  /** Acts again and again until something shows, as for a notice that soon fades. */
  async repeatUntil(shown: Locator, act: () => Promise<unknown>): Promise<void> {
    await until(async () => await shown.first().isVisible() || void await act(), {
      ...PATIENCE,
      everyMs: 500,
      what: String(shown),
    });
  }

  /** A name plate may be off the screen, or have made way for another. */
  findPlate(name: string): Promise<void> {
    return this.repeatUntil(
      this.page.locator(".plate:visible").getByText(name),
      () => this.turnCamera(),
    );
  }

  async say(line: string): Promise<void> {
    await this.page.keyboard.press("Enter");
    await this.page.keyboard.insertText(line);
    await this.page.keyboard.press("Enter");
  }

  hears(text: string): Promise<void> {
    return this.page.getByRole("log").getByText(text).first().waitFor();
  }

  async onScreen({ x, z }: Spot): Promise<Point | undefined> {
    const point = await this.page.evaluate((spot) => ilha.project(spot), { x, z });
    return point && { x: point.clientX, y: point.clientY };
  }

  /**
   * The first of these that can be clicked: on the screen, behind nothing else, and with no body at any
   * of the offsets `clearAt`.
   */
  findOnScreen<Thing extends Picked>(
    things: readonly Thing[],
    clearAt: readonly (readonly number[])[] = [],
  ): Promise<(Thing & { point: Point }) | undefined> {
    return this.page.evaluate(({ things, clearAt }) => {
      for (const thing of things) {
        const at = ilha.project(thing, thing.kind === "ground" ? 0 : 0.4);
        if (!at || document.elementFromPoint(at.clientX, at.clientY)?.tagName !== "CANVAS") {
          continue;
        }
        const hit = ilha.pick(at.clientX, at.clientY);
        if (hit?.kind !== thing.kind) continue;
        const beside = clearAt.map(([right, down]) =>
          ilha.pick(at.clientX + right, at.clientY + down)
        );
        if (beside.some((near) => near?.kind === "entity")) continue;
        const same = hit.kind === "ground"
          ? Math.hypot(hit.x - thing.x, hit.z - thing.z) < 0.3
          : "id" in thing && hit.id === thing.id;
        if (same) return { ...thing, point: { x: at.clientX, y: at.clientY } };
      }
    }, { things: things as readonly Picked[], clearAt }) as Promise<
      (Thing & { point: Point }) | undefined
    >;
  }

  /** Clicks the nearest such entity that is on the screen. False if there is none. */
  async pickEntity(wanted: (entity: Entity) => boolean): Promise<boolean> {
    const { self, entities } = await this.state();
    const found = await this.findOnScreen(
      entities.filter(wanted).sort((a, b) => distanceBetween(self!, a) - distanceBetween(self!, b))
        .map(({ id, x, z }) => ({ kind: "entity", id, x, z })),
    );
    if (found) await this.pressAt(found.point);
    return found !== undefined;
  }

  /** Errors in the page, but for the requests that failed while a test kept the server away. */
  get errors(): string[] {
    return this.page.errors.filter((error) =>
      !/^(Failed to load|WebSocket connection)/.test(error)
    );
  }
}
