/** A person at Firefox or WebKit. As with `Player`, they act only by mouse and keys. */

import { By, type WebDriver, type WebElement } from "selenium-webdriver";
import type { Snapshot } from "../../client/hud/inspector.ts";
import { until } from "../support/wait.ts";
import type { Point } from "./player.ts";

const PATIENCE = { timeoutMs: 120_000, everyMs: 100 };

export class WebDriverPlayer {
  constructor(readonly driver: WebDriver) {}

  /** As JSON, because WebDriver would turn undefined into null. */
  async state(): Promise<Snapshot> {
    return JSON.parse(await this.driver.executeScript(() => JSON.stringify(ilha.snapshot())));
  }

  until<T>(condition: (state: Snapshot) => T): Promise<NonNullable<Exclude<T, false>>> {
    const what = String(condition);
    return until(async () => await condition(await this.state()), { ...PATIENCE, what });
  }

  /** Waits for an element that matches a selector and holds a text. */
  find(selector: string, text = ""): Promise<WebElement> {
    const find = (selector: string, text: string): Element | undefined =>
      [...document.querySelectorAll(selector)].find((it) => it.textContent.includes(text));
    const what = `${selector} ${text}`;
    return until(() => this.driver.executeScript<WebElement>(find, selector, text), {
      ...PATIENCE,
      what,
    });
  }

  async has(selector: string): Promise<boolean> {
    return (await this.driver.findElements(By.css(selector))).length > 0;
  }

  /** The page may draw between the press and the release, as it does for a hand. */
  async click(selector: string, text?: string): Promise<void> {
    const origin = await this.find(selector, text);
    await this.driver.actions().move({ origin, duration: 0 }).press().pause(80).release().perform();
  }

  drag(from: Point, to: Point): Promise<void> {
    return this.driver.actions().move({ ...from, duration: 0 }).press().move(to).release()
      .perform();
  }

  /** Types into whatever has the focus. */
  type(...keys: string[]): Promise<void> {
    return this.driver.actions().sendKeys(...keys).perform();
  }

  hold(key: string, ms: number): Promise<void> {
    return this.driver.actions().keyDown(key).pause(ms).keyUp(key).perform();
  }
}
