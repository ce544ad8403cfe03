// Empty layers, until props/ and bodies/ are there.
import { Group } from "three";
import type { Game } from "../net/mod.ts";
import type { BodiesLayer, PropsLayer, Stage } from "./stage.ts";

const none = (): undefined => undefined;
const layer = { update: none, dispose: none, pick: none };

export function createProps(_: Stage): PropsLayer {
  return { ...layer, object: new Group(), addChunk: none, removeChunk: none, setDepleted: none };
}

export function createBodies(
  stage: Stage,
  { game }: { game: Game; overlay: HTMLElement },
): BodiesLayer {
  return {
    ...layer,
    object: new Group(),
    advance: none,
    faceOwn: none,
    markClick: none,
    ownPosition: (out) =>
      !!game.self && !!out.set(game.self.x, stage.groundAt(game.self.x, game.self.z), game.self.z),
  };
}
