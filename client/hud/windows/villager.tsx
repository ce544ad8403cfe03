import type { VNode } from "preact";
import { GOALS, VILLAGERS, ZONE_KEYS, ZONES } from "../../../shared/content/mod.ts";
import type { VillagerRole } from "../../../shared/terrain/types.ts";
import { catalogue } from "../../../ui/mod.ts";
import { GuideButton, Reward } from "../goals/tracker.tsx";
import { EMBLEMS } from "../icons/emblems.ts";
import { islandArt } from "../icons/islands.ts";
import { Picture } from "../icons/picture.tsx";
import { RequestButton } from "../parts/request_button.tsx";
import { Window } from "../parts/window.tsx";
import { useSession } from "../session.ts";
import { say } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { ForgeWindow } from "./forge.tsx";
import { Greeting } from "./greeting.tsx";
import { MerchantWindow } from "./merchant.tsx";

const WORDS = catalogue({
  en: {
    farewell: "Farewell",
    here: "You are here",
    sail: "Set sail",
    needs: (level: number) => `From level ${level}`,
  },
  pt: {
    farewell: "Até logo",
    here: "Você está aqui",
    sail: "Zarpar",
    needs: (level) => `A partir do nível ${level}`,
  },
});

function FerryWindow(): VNode {
  const { mirror } = useSession();
  const words = say(WORDS);
  return (
    <Window name="ferry" title={say(VILLAGERS.ferryman.name)} art={EMBLEMS.boat}>
      <Greeting role="ferryman" />
      <ul class="ports">
        {ZONE_KEYS.map((zone) => {
          const { name, levels, ferryLevel } = ZONES[zone];
          const here = zone === mirror.place.value?.zone;
          const barred = ferryLevel > mirror.progress.value.level;
          return (
            <li key={zone}>
              <Picture art={islandArt(zone)} />
              <h3>{say(name)}</h3>
              <small>{say(TERMS).levels(...levels)}</small>
              <RequestButton request={{ type: "ferry", zone }} disabled={here || barred}>
                {here ? words.here : barred ? words.needs(ferryLevel) : words.sail}
              </RequestButton>
            </li>
          );
        })}
      </ul>
    </Window>
  );
}

function TalkWindow({ role }: { role: VillagerRole }): VNode {
  const { mirror, windows } = useSession();
  const goal = GOALS[mirror.progress.value.goal];
  const gives = goal?.giver === role && goal.deed.kind !== "talk";
  return (
    <Window name="talk" title={say(VILLAGERS[role].name)} art={EMBLEMS.chat}>
      <Greeting role={role} />
      {gives && (
        <div class="errand">
          <h3>{say(goal.title)}</h3>
          <p>{say(goal.hint)}</p>
          <Reward goal={goal} />
        </div>
      )}
      <div class="buttons">
        {gives && <GuideButton />}
        <button type="button" class="button" onClick={() => windows.close()}>
          {say(WORDS).farewell}
        </button>
      </div>
    </Window>
  );
}

export function VillagerWindow({ role }: { role: VillagerRole }): VNode {
  if (role === "smith") return <ForgeWindow />;
  if (role === "merchant") return <MerchantWindow />;
  return role === "ferryman" ? <FerryWindow /> : <TalkWindow role={role} />;
}
