import assert from "node:assert/strict";
import { effect } from "@preact/signals";
import { EntityKind } from "../../../shared/entity.ts";
import { writeMessage, Writer } from "../../../shared/protocol/mod.ts";
import { Game } from "../../net/mod.ts";
import { observe } from "./observe.ts";

/** Gives every value that `read` has had, and the function that plays a frame of messages. */
function watch(game, read) {
  const observed = observe(game);
  const seen = [];
  effect(() => void seen.push(read(observed)));
  const receive = (...messages) => {
    const frame = new Writer();
    frame.u16(0);
    for (const message of messages) writeMessage(frame, message);
    observed.receive(frame.view());
  };
  return { seen, receive };
}

Deno.test("a reader of the bag runs once for each frame that changes it, and for no other", () => {
  const coins = (count) => ({ type: "bag", stacks: [{ item: "coin", refine: 0, count }] });
  const { seen, receive } = watch(new Game(), (game) => game.countOf({ item: "coin", refine: 0 }));
  receive(coins(5), coins(7));
  receive({ type: "mana", mana: 3 });
  receive(coins(0));
  assert.deepEqual(seen, [0, 7, 0]);
});

Deno.test("a reader of the player runs when they are hurt, and not when they walk", () => {
  const game = new Game();
  const self = { id: 1, kind: EntityKind.Player, x: 0, hp: 10 };
  game.entities.set(game.selfId = 1, self);
  const { seen, receive } = watch(game, (game) => game.self.hp);
  self.x = 1;
  receive();
  self.hp = 4;
  receive();
  assert.deepEqual(seen, [10, 4]);
});
