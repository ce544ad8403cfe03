import assert from "node:assert/strict";
import { perform } from "../../platform/staff/mod.ts";
import { GOALS, VILLAGERS } from "../../shared/content/mod.ts";
import { Flag } from "../../shared/entity.ts";
import { decodeLook, LOOK_OPTIONS, PARTY_SIZE, stacksOf } from "../../shared/rules/mod.ts";
import { LANGUAGE_NAMES, LANGUAGES } from "../../ui/mod.ts";
import { browserTest } from "../support/browser.ts";
import { until } from "../support/wait.ts";
import { enterExtra } from "./extra.ts";
import { layoutFaults } from "./layout_faults.ts";
import { Player, startQuietRealm } from "./player.ts";
import { joinParty, stage, talk } from "./staging.ts";

/** Common screens, and the tightest of each layout. A phone's is what its browser leaves. */
const SCREENS = {
  mouse: ["1341x650", "1101x641", "960x700", "960x540", "821x561", "640x400", "400x700"],
  touch: ["320x568", "375x553", "390x844", "640x330", "844x390", "768x1024", "1024x700"],
};
/** A folder, to keep a picture of everything that is measured. */
const PICTURES = Deno.env.get("ILHA_TEST_PICTURES");

const NAMES = ["Wolfgang_Amadeus", "Bia", "Maria_Madalena", "Davi"];
const GIFTS = [
  ...stacksOf({ coin: 123456, copper: 300, timber: 300, jade: 40, pelt: 9, small_potion: 99 }),
  { item: "copper_armor", refine: 7, count: 2 },
];

browserTest("the HUD fits every screen in both languages", async (browser, test) => {
  await using realm = await startQuietRealm();
  await using crowd = new AsyncDisposableStack();
  const ana = await Player.signUp(browser, realm, "Ana", { hasTouch: true });
  const { page } = ana;
  const { keyboard } = page;
  const world = page.locator(".world");
  const extras = [];
  for (const name of NAMES) extras.push(crowd.use(await enterExtra(realm, name)));
  const [host, ...guests] = extras;
  for (const guest of guests) {
    guest.game.subscribe(({ type }) =>
      type === "invited" && guest.send({ type: "answerInvite", accept: true })
    );
    host.send({ type: "invite", name: guest.game.self.name });
    await until(() => guest.game.party.length > 0);
  }
  // A click that follows another at once, in the same place, would be half of a double click.
  const choose = (control) => control.press("Enter");
  const chooseButton = (name) => choose(page.getByRole("dialog").getByRole("button", { name }));
  const close = async () => {
    await keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  };
  const openSettings = async () => {
    await choose(ana.button("Menu"));
    await chooseButton(/^(Settings|Configurações)$/);
  };
  const speak = async (language) => {
    await openSettings();
    await chooseButton(LANGUAGE_NAMES[language]);
    await close();
  };

  /** Opens each scene in each language, and measures it on every screen. */
  async function measure(scenes) {
    // Resizing the world's canvas would cost more than all the rest.
    await world.evaluate(({ style }) => style.width = style.height = "64px");
    const faults = [];
    for (const language of LANGUAGES) {
      await speak(language);
      for (const [scene, open] of Object.entries(scenes)) {
        await open();
        for (const [pointerType, screens] of Object.entries(SCREENS)) {
          await ana.switchTo(pointerType);
          for (const screen of screens) {
            const [width, height] = screen.split("x").map(Number);
            await page.setViewportSize({ width, height });
            const where = `${scene} ${language} ${pointerType} ${screen}`;
            faults.push(...(await page.evaluate(layoutFaults)).map((it) => `${where}: ${it}`));
            if (PICTURES) await page.screenshot({ path: `${PICTURES}/${where}.png` });
          }
        }
        if (await page.locator(".window, .chat.open").count() > 0) await close();
      }
    }
    await page.setViewportSize({ width: 720, height: 450 });
    await world.evaluate(({ style }) => style.width = style.height = "");
    assert.deepEqual(faults, []);
  }

  await test.step("as a newcomer finds it, during an event", async () => {
    await realm.database`
      insert into scheduled_events (name, starts, ends, time_zone, weekly, xp_rate, coin_rate)
      values ('The long weekend of double experience', '2000-01-01', '3000-01-01', 'UTC', false, 2, 3)`;
    await ana.hears("The long weekend");
    const text = "welcome, newcomer, to a line of chat that is long enough to wrap";
    await measure({ newcomer: () => host.request({ type: "say", scope: "nearby", to: "", text }) });
  });

  await test.step("name plates, the chat's news and the title follow the language", async () => {
    await speak("en");
    await joinParty(ana, host);
    for (const language of ["pt", "en"]) {
      await speak(language);
      await page.locator(".plate:visible").getByText(VILLAGERS.elder.name[language]).waitFor();
      await keyboard.press("Enter");
      await ana.hears({ en: "joined the party", pt: "entrou no grupo" }[language]);
      await close();
      assert.match(await page.title(), { en: /^Play/, pt: /^Jogar/ }[language]);
    }
  });

  await test.step("a look that is chosen in its window reaches the server", async () => {
    await choose(ana.button("Menu"));
    await chooseButton("Your look");
    await page.getByLabel("Beard").check();
    await ana.until(({ self }) => LOOK_OPTIONS.face[decodeLook(self.look, "").face] === "beard");
    await close();
  });

  await test.step("the map's labels are drawn over its dots", async () => {
    await keyboard.press("KeyM");
    await chooseButton("Show where I am");
    const order = await page.locator(".map-sheet canvas").evaluate(async (canvas) => {
      const pen = canvas.getContext("2d");
      let order = "";
      for (const [name, letter] of [["fill", "s"], ["fillText", "L"]]) {
        pen[name] = () => order += letter;
      }
      while (order === "") await new Promise(requestAnimationFrame);
      return order;
    });
    // Signs, labels, and last the player's own arrow.
    assert.match(order, /^s{8,}L{3,}s$/);
    await close();
  });

  await test.step("no label of the map touches another, on a phone or zoomed in", async () => {
    const touching = () =>
      page.locator(".map-sheet canvas").evaluate(async (canvas) => {
        const pen = canvas.getContext("2d");
        const labels = [];
        pen.fillText = (text, x, y) =>
          labels.push({ text, x, y, width: pen.measureText(text).width + pen.lineWidth });
        while (labels.length === 0) await new Promise(requestAnimationFrame);
        delete pen.fillText;
        return labels.flatMap((a, index) =>
          labels.slice(index + 1)
            .filter((b) =>
              Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < 12
            )
            .map((b) => `${a.text} and ${b.text}`)
        );
      });
    await page.setViewportSize({ width: 640, height: 330 });
    await ana.switchTo("touch");
    for (const language of LANGUAGES) {
      await speak(language);
      await keyboard.press("KeyM");
      for (let zooms = 0; zooms < 6; zooms++) {
        assert.deepEqual(await touching(), []);
        await chooseButton(/^(Zoom in|Aproximar)$/);
      }
      await close();
    }
    await page.setViewportSize({ width: 720, height: 450 });
  });

  await test.step("with a full party, a target and a busy chat", async () => {
    const goal = GOALS.findIndex(({ deed }) => deed.kind === "kill");
    await stage(realm, ana, { beside: "elder", level: 5, goal, gifts: GIFTS });
    await ana.until(({ party }) => party.length === PARTY_SIZE);
    await perform(realm.database, { operator: "test" }, {
      kind: "role",
      name: "Ana",
      role: "owner",
    });
    await page.locator(".event-strip").waitFor();
    await choose(ana.button("Menu"));
    await page.getByRole("checkbox").press("Space");
    await ana.until(({ self }) => self.flags & Flag.Pvp);
    await close();
    await ana.repeatUntil(
      page.locator(".target"),
      async () =>
        await ana.pickEntity(({ name }) => NAMES.includes(name)) || await ana.turnCamera(),
    );
    const chatter = async (fold) => {
      const text = `${fold}: a line of chat that is long enough to wrap on every screen there is`;
      for (const extra of extras) extra.send({ type: "say", scope: "party", to: "", text });
      await ana.hears(text);
      await choose(page.locator(".goal-head"));
    };
    await measure({
      unfolded: () => chatter("unfolded"),
      folded: () => chatter("folded"),
      chat: () => page.locator(".chat input").focus(),
    });
  });

  await test.step("with each window open", () =>
    measure({
      bag: async () => {
        await keyboard.press("KeyB");
        await chooseButton(/\+7/);
        await chooseButton(/^(Discard|Descartar)$/);
      },
      map: () => keyboard.press("KeyM"),
      people: () => keyboard.press("KeyP"),
      help: () => keyboard.press("KeyH"),
      menu: () => choose(ana.button("Menu")),
      settings: openSettings,
      looks: async () => {
        await choose(ana.button("Menu"));
        await chooseButton(/^(Your look|Seu visual)$/);
      },
      journal: () => keyboard.press("KeyO"),
      skills: () => keyboard.press("KeyK"),
      expeditions: async () => {
        await choose(ana.button("Menu"));
        await chooseButton(/^(Expeditions|Expedições)$/);
      },
      leaving: () => choose(page.locator(".party-leave")),
      elder: () => talk(ana),
    }));

  await test.step("with friends, a guild and invitations", async () => {
    for (const guest of guests) {
      await guest.request({ type: "inviteTo", kind: "friend", name: "Ana" });
    }
    await page.locator(".chat input").fill("/friend Bia");
    await keyboard.press("Enter");
    await ana.hears("agora são amigos");
    await measure({
      friends: () => keyboard.press("KeyP"),
      founding: () => keyboard.press("KeyJ"),
    });
    await keyboard.press("KeyJ");
    await page.locator("#guild-name").fill("Wonderful Wandering Wasp");
    await page.locator("#guild-tag").fill("WWWW");
    await keyboard.press("Enter");
    await page.locator(".window .inline-form input").fill(NAMES[0]);
    await keyboard.press("Enter");
    await until(() => host.game.people.invitations.received.length > 0);
    await host.request({ type: "answer", kind: "guild", name: "Ana", accept: true });
    await close();
    const card = async () => {
      await keyboard.press("KeyJ");
      await chooseButton(/Wolfgang/);
      await page.locator(".card-head").waitFor();
    };
    await measure({ guild: () => keyboard.press("KeyJ"), card });
  });

  const trades = {
    smith: async () => {
      await chooseButton(/^(Refine|Refinar)$/);
      await chooseButton(/\+7/);
    },
    merchant: () => {},
    ferryman: () => {},
  };
  for (const [role, prepare] of Object.entries(trades)) {
    await test.step(`with the ${role}'s window open`, async () => {
      await stage(realm, ana, { beside: role });
      await measure({ [role]: () => talk(ana).then(prepare) });
    });
  }

  assert.deepEqual(ana.errors, []);
});
