/** The steps to a forged or refined piece: get the missing materials, then go to the smith. */

import { gearOf, RECIPES, ZONE_KEYS, ZONES } from "../../../shared/content/mod.ts";
import {
  craftCost,
  fitsInBag,
  isForgedWeapon,
  type Piece,
  refineOffer,
  type Stack,
} from "../../../shared/rules/mod.ts";
import type { Resource, ZoneKey } from "../../../shared/terrain/types.ts";
import { gather, hunt, MAKE_ROOM, sail, type Situation, type Step, visit } from "./steps.ts";

/** Efforts are counted in swings at a node. */
const EFFORT_OF_A_COIN = 0.2;
const EFFORT_OF_SAILING = 1000;

/** Something that the smith could make, and all that it would use up. */
interface Job {
  readonly piece: Piece;
  readonly spent: readonly Stack[];
}

const SOURCES: ReadonlyMap<string, { zone: ZoneKey; resource: Resource }> = new Map(
  ZONE_KEYS.flatMap((zone) =>
    (Object.entries(ZONES[zone].yields) as [Resource, string][])
      .map(([resource, item]) => [item, { zone, resource }])
  ),
);

export function isWearableWeapon({ self }: Situation, piece: Piece): boolean {
  return isForgedWeapon(piece) && gearOf(piece.item)!.level <= self.level;
}

export function forgeWeapon(situation: Situation): Step {
  const jobs = [...RECIPES.keys()].map((item) => ({ item, refine: 0 }))
    .filter((piece) => isWearableWeapon(situation, piece))
    .map((piece) => ({ piece, spent: craftCost(piece.item)! }));
  const job = easiest(situation, jobs);
  return prepare(situation, job) ??
    { ...visit(situation, "smith"), note: { kind: "canForge", piece: job.piece } };
}

/** The weapon in hand if there is one, as that is what the forge's window offers first. */
export function refineSomething(situation: Situation): Step {
  const { equipment: { weapon }, bag } = situation.game;
  const jobs = (weapon ? [weapon] : [...bag.values()]).flatMap(({ item, refine }) => {
    const offer = refineOffer({ item, refine });
    if (!offer) return [];
    return {
      piece: { item, refine: refine + 1 },
      spent: [...offer.cost, { item, refine, count: 1 }],
    };
  });
  if (jobs.length === 0) return forgeWeapon(situation);
  return prepare(situation, easiest(situation, jobs)) ?? visit(situation, "smith");
}

function missingFor({ game }: Situation, { spent }: Job): Stack[] {
  return spent.map((stack) => ({ ...stack, count: stack.count - game.countOf(stack) }))
    .filter(({ count }) => count > 0);
}

function easiest(situation: Situation, jobs: readonly Job[]): Job {
  const effortOf = (job: Job): number =>
    missingFor(situation, job).reduce((sum, { item, count }) => {
      const source = SOURCES.get(item);
      if (!source) return sum + count * EFFORT_OF_A_COIN;
      return sum + count + (source.zone === situation.terrain.zone ? 0 : EFFORT_OF_SAILING);
    }, 0);
  return jobs.reduce((best, job) => effortOf(job) < effortOf(best) ? job : best);
}

/** Undefined once the smith can do the job. A material that no node yields is hunted for. */
function prepare(situation: Situation, job: Job): Step | undefined {
  const { game, terrain } = situation;
  const [missing] = missingFor(situation, job);
  if (!missing) {
    const spending = job.spent.map((stack) => ({ ...stack, count: -stack.count }));
    const fits = fitsInBag(game.bag.values(), [...spending, { ...job.piece, count: 1 }]);
    return fits ? undefined : MAKE_ROOM;
  }
  const source = SOURCES.get(missing.item);
  if (source && source.zone !== terrain.zone) return sail(situation, source.zone);
  const step = source ? gather(situation, source.resource) : hunt(situation);
  return { ...step, note: step.note ?? { kind: "lacks", piece: job.piece, missing } };
}
