/** What players type, and the JSON and text that programs leave for each other. */

import assert from "node:assert/strict";
import { plainLine } from "../../../platform/text.ts";
import { interpret } from "../../../client/hud/chat/commands.ts";
import { Settings } from "../../../client/settings.ts";
import { checkName, nameKey, normaliseName } from "../../../platform/accounts/names.ts";
import { CHANNEL_COMMAND } from "../../../platform/channels/commands.ts";
import { STORED_STATE } from "../../../platform/characters/records.ts";
import { portraitSchema } from "../../../platform/portrait.ts";
import { parseMap, parseScenarios } from "../../bench/path/moving_ai.ts";
import { accepts, bytesOf, type Decoder, textOf } from "../target.ts";

const ACTED_ON = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/u;

const jsonOf = (value: unknown): Uint8Array => bytesOf(JSON.stringify(value));

/** False too for what is not JSON, which never gets as far as our code. */
function withJson(input: Uint8Array, use: (value: unknown) => boolean): boolean {
  let value;
  const parse = (): void => value = JSON.parse(textOf(input));
  return accepts((error) => error instanceof SyntaxError, parse) && use(value);
}

function assertFinite(value: unknown): void {
  if (typeof value === "number") assert.ok(Number.isFinite(value), `${value} got through`);
  else if (typeof value === "object") Object.values(value ?? {}).forEach(assertFinite);
}

export function openTyping(): Decoder {
  const samples = ["Aná", "Straße_9", "Σοφός", "/w Ana olá, ilha!", "/report Bob  rude", "/who"];
  return {
    samples: samples.map(bytesOf),
    feed(input): boolean {
      const typed = textOf(input);
      assert.ok(interpret(typed, { scope: "nearby", to: "" }).kind);
      assert.doesNotMatch(plainLine(typed), ACTED_ON);
      if (checkName(typed)) return false;
      const name = normaliseName(typed);
      assert.doesNotMatch(name, ACTED_ON);
      assert.equal(nameKey(name), nameKey(typed));
      return true;
    },
  };
}

export function openSettings(): Decoder {
  const load = (text: string): Settings =>
    new Settings(() => ({ getItem: () => text, setItem(): void {} }), () => false);
  return {
    samples: [jsonOf({ ...load("{}").current, muted: true })],
    feed(input): boolean {
      const { volume, keys, muted } = load(textOf(input)).current;
      assert.ok(volume >= 0 && volume <= 1);
      assert.ok(Object.values(keys).every((code) => typeof code === "string"));
      return muted;
    },
  };
}

export function openPortrait(): Decoder {
  const portrait = {
    tick: 9000,
    players: [[1002, 4100, 3900, 100, 7, 1, "Aná"]],
    mobs: [[12, 4200, 3950, 1], [13, 10, 20, 2]],
    chases: [[12, 1002]],
    routes: [[1002, 4110, 3910, 4200, 3950]],
  };
  return {
    samples: [jsonOf(portrait)],
    feed: (input) =>
      withJson(input, (value) => {
        const { success, data } = portraitSchema.safeParse(value);
        assertFinite(data);
        return success;
      }),
  };
}

/** A character's saved state, and an operator's command. */
export function openStoredJson(): Decoder {
  const equipment = { weapon: { item: "copper_blade", refine: 3 } };
  const samples = [
    { position: { x: 512.5, z: 300 }, hp: 40.5, mana: 7, goalProgress: 2, pvp: true, equipment },
    { kind: "give", characterId: 7, item: "coin", refine: 0, count: 100 },
  ];
  return {
    samples: samples.map(jsonOf),
    feed: (input) =>
      withJson(input, (value) => {
        assertFinite([STORED_STATE.parse(value), CHANNEL_COMMAND.safeParse(value).data]);
        return true;
      }),
  };
}

export function openMovingAi(): Decoder {
  const map = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n";
  const scenarios = "version 1\n0\tm.map\t3\t2\t0\t0\t2\t0\t4.0\n";
  return {
    samples: [bytesOf(`${map}|${scenarios}`)],
    feed: (input) =>
      accepts(({ message }) => message.includes("the file"), () => {
        const [first, second = ""] = textOf(input).split("|");
        parseScenarios(second, "the file", parseMap(first, "the file"));
      }),
  };
}
