/** Everything that lives and moves: characters, mobs and drops, with their plates and effects. */

import { Group } from "three";
import type { Game } from "../../net/mod.ts";
import { Effects } from "../effects/mod.ts";
import type { BodiesLayer, Stage } from "../stage.ts";
import { isChest, isOpened } from "./chests.ts";
import { drawActor } from "./draw_actor.ts";
import { FigureBatch } from "./figures/batch.ts";
import { Plates } from "./plates/plates.ts";
import { Actors } from "./actors.ts";

export interface BodiesOptions {
  readonly game: Game;
  /** Lies exactly over the canvas. Name plates and numbers go in it. */
  readonly overlay: HTMLElement;
}

export function createBodies(stage: Stage, { game, overlay }: BodiesOptions): BodiesLayer {
  const actors = new Actors(game, (x, z) => stage.groundAt(x, z));
  const batch = new FigureBatch(stage.shading);
  const plates = new Plates(stage, game, actors, overlay);
  const effects = new Effects(stage, game, actors, overlay);
  const unsubscribe = game.subscribe((event) => {
    plates.hear(event);
    effects.hear(event);
  });
  return {
    object: new Group().add(batch.runs.mesh, effects.object),
    advance(seconds) {
      if (actors.away) effects.clear();
      actors.advance(seconds);
      for (const { entity, anim } of actors.all) {
        if (isChest(entity)) anim.opened = isOpened(game, stage.terrain, entity);
      }
    },
    update(frame) {
      batch.begin();
      for (const actor of actors.all) drawActor(actor, batch, frame);
      batch.flush();
      effects.update(frame);
      plates.update(frame);
    },
    ownPosition(out) {
      const track = actors.self?.track;
      if (track) out.set(track.x, track.baseY, track.z);
      return track !== undefined;
    },
    faceOwn: (radians) => void (actors.ownYaw = radians),
    markClick: (x, z) => effects.markClick(x, z),
    pick: (ray) => actors.pick(ray),
    dispose() {
      unsubscribe();
      batch.dispose();
      effects.dispose();
      plates.dispose();
    },
  };
}
