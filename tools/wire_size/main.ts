import { command, runCommand } from "../../platform/cli.ts";
import { Action, EntityKind, Faction } from "../../shared/entity.ts";
import {
  encodeClientMessage,
  packStep,
  writeMessage,
  writeMeta,
  Writer,
  writeState,
} from "../../shared/protocol/mod.ts";

function sizeOf(write: (to: Writer) => void): number {
  const writer = new Writer();
  write(writer);
  return writer.length;
}

/** A player's meta is measured with a name of eight bytes. */
function measure(): Record<string, number> {
  const state = {
    id: 1,
    x: 4000,
    z: 4000,
    vx: 40,
    vz: 0,
    hp: 100,
    flags: 0,
    heading: 64,
    action: Action.Idle,
  };
  const meta = { id: 1, species: 0, level: 1, weapon: 0, refine: 0, maxHp: 100 };
  return {
    entityState: sizeOf((to) => writeState(to, state)),
    entityStep: sizeOf((to) => to.u32(packStep(1, 1, -1))),
    entityMeta: sizeOf((to) =>
      writeMeta(to, { ...meta, kind: EntityKind.Player, faction: Faction.Tide, name: "Castaway" })
    ),
    mobMeta: sizeOf((to) =>
      writeMeta(to, { ...meta, kind: EntityKind.Mob, faction: Faction.None, name: "" })
    ),
    hit: sizeOf((to) =>
      writeMessage(to, { type: "hit", source: 1, target: 2, amount: 9, kind: "damage" })
    ),
    inputFrame:
      encodeClientMessage({ type: "input", seq: 1, move: 64, aim: 64, buttons: 0, ack: 1 }).length,
    moveTo: encodeClientMessage({ type: "moveTo", x: 500, z: 500 }).length,
  };
}

await runCommand(
  command("wire-size", "Prints the bytes that each message takes, from the real encoder.")
    .option("--json", "print one JSON object")
    .action(({ json }) => json ? console.log(JSON.stringify(measure())) : console.table(measure())),
);
