import { strike } from "../../channel/sim/combat/damage.ts";
import { markDead } from "../../channel/sim/entities/actions.ts";
import { leaveCorpse } from "../../channel/sim/mobs/camps.ts";
import { isAlive } from "../../channel/sim/entities/entities.ts";
import { placeBody } from "../../channel/sim/motion/mod.ts";
import { Scene } from "../game/scene.ts";

/** A scene in which players go on expeditions, and whose fights the test decides. */
export class Voyage extends Scene {
  /** Players at the dock, in one party. */
  async crew(size, sketch = {}) {
    const crew = [];
    while (crew.length < size) {
      const member = await this.player(this.world.terrain.layout.dock, { level: 10, ...sketch });
      if (crew.push(member) === 1) continue;
      this.ask(crew[0], { type: "invite", name: member.game.self.name });
      this.ask(member, { type: "answerInvite", accept: true });
    }
    return crew;
  }

  /** Gives their islet. */
  land(crew, voyage = { tier: 1, daily: false }) {
    this.ask(crew[0], { type: "setOut", ...voyage });
    for (const member of crew.slice(1)) member.send({ type: "embark" });
    this.run(3, () => crew.every(({ game }) => game.place.islet));
    return this.world.worldOf(crew[0].characterId);
  }

  /** The player goes from fight to fight and fells whatever comes, until `isDone`. */
  conquer(player, isDone = ({ state }) => state === "won") {
    const islet = this.world.worldOf(player.characterId);
    const { camps, lair } = islet.terrain.layout;
    return this.run(300, () => {
      if (isDone(islet.expedition)) return true;
      const { x, z } = [...camps, lair][islet.expedition.stage];
      placeBody(islet, player.id, x, z);
      islet.fighters.hp[player.id] = islet.fighters.maxHp[player.id];
      for (const mob of [...islet.mobs].filter((id) => isAlive(islet, id))) {
        markDead(islet, mob);
        leaveCorpse(islet, mob);
      }
    });
  }

  fell({ id, characterId }) {
    const islet = this.world.worldOf(characterId);
    strike(islet, [...islet.mobs].at(-1), id, 1e5);
    this.run(0.3);
  }

  operations({ characterId }, reason) {
    return this.store.ledger.filter((it) => it.characterId === characterId && it.reason === reason);
  }
}
