import assert from "node:assert/strict";
import { itemOf, ZONES } from "../../shared/content/mod.ts";
import { GUILD_FEE_COINS, stacksOf } from "../../shared/rules/mod.ts";
import { servingChannels } from "../realm/crowd.ts";
import { browserTest } from "../support/browser.ts";
import { enterExtra } from "./extra.ts";
import { Player, startQuietRealm } from "./player.ts";
import { stage, talk } from "./staging.ts";

const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, locale: "pt-BR" };
const MARKUP = "<img src=x onerror=alert(1)>";
const ARMOR = { item: "copper_armor", refine: 3, count: 1 };

browserTest("two players find each other, and stay together", async (browser, test) => {
  await using realm = await startQuietRealm(["--min-channels", "forest=2,desert=1,ice=0"]);
  const forest = await servingChannels(realm, 2);
  await servingChannels(realm, 1, "desert");
  // Left to itself, the site would send everybody to join Eva.
  await using eva = await enterExtra(realm, "Eva");
  const quiet = forest.find(({ id }) => id !== eva.game.place.channel).id;
  const [ana, bia] = await Promise.all([
    Player.signUp(browser, realm, "Ana"),
    Player.signUp(browser, realm, "Bia", PHONE),
  ]);
  const gifts = [...stacksOf({ coin: GUILD_FEE_COINS }), ARMOR];
  await stage(realm, ana, { beside: "ferryman", zone: "desert", level: 10, gifts });
  await bia.page.goto(`${realm.url}/play?channel=${quiet}`);
  await bia.arrival();
  // A tap that follows another at once, in the same place, would be half of a double tap.
  const tap = async (control) => {
    await bia.page.keyboard.press("Shift");
    await control.tap();
  };
  const openFromMenu = async (title) => {
    await bia.button("Menu").locator(".count-badge").waitFor();
    await tap(bia.button("Menu"));
    await tap(bia.button(`${title} 1`));
  };
  const partyOf = ({ page }) => page.getByRole("region", { name: /^(Party|Grupo)$/ });

  await test.step("on different islands, they become friends", async () => {
    await ana.page.keyboard.press("KeyP");
    await ana.page.getByLabel("Find a name").fill("bi");
    await ana.page.getByText("1 online with that in their name").waitFor();
    await ana.button(/Bia/).click();
    await ana.window("Bia").getByText(`${ZONES.forest.name.en} · Channel ${quiet}`).waitFor();
    await ana.button("Add friend").click();
    await openFromMenu("Pessoas");
    await tap(bia.button("Aceitar"));
    await ana.hears("are now friends");
    await bia.window("Pessoas").getByText(ZONES.desert.name.pt).waitFor();
  });

  await test.step("an invitation takes no click as it moves, and then makes a party", async () => {
    await ana.page.keyboard.press("Escape");
    await eva.request({ type: "inviteTo", kind: "party", name: "Ana" });
    await tap(bia.button("Convidar"));
    await ana.page.locator(".invitation :enabled").nth(3).waitFor();
    // Eva's goes, and Bia's moves to where a click for Eva's would land.
    const watch = await ana.page.locator(".invitations").evaluateHandle((list) => ({
      moved: new Promise((resolve) => {
        const read = () => resolve([list.firstChild.ariaLabel, !!list.querySelector(":enabled")]);
        new MutationObserver(read).observe(list, { childList: true });
      }),
    }));
    await eva.request({ type: "withdraw", kind: "party", name: "Ana" });
    assert.deepEqual(await watch.evaluate(({ moved }) => moved), ["Bia", false]);
    await ana.button("Accept").click();
    await partyOf(ana).getByText(ZONES.forest.name.en).waitFor();
    await partyOf(ana).getByRole("img", { name: "Party leader" }).waitFor();
    await tap(bia.button("Fechar"));
    await partyOf(bia).getByText(ZONES.desert.name.pt).waitFor();
  });

  await test.step("Join names the ferry, which lands her on her friend's channel", async () => {
    await partyOf(ana).getByText("Bia").click();
    await ana.button("Join").click();
    await ana.hears(`ferry to ${ZONES.forest.name.en}`);
    await talk(ana);
    await ana.page.getByRole("listitem").filter({ hasText: "is there" }).getByRole("button")
      .click();
    await bia.sees(ana);
    await partyOf(ana).getByRole("meter").waitFor();
  });

  await test.step("a refused name costs nothing, and a good one founds a guild", async () => {
    await ana.page.keyboard.press("KeyJ");
    const found = async (name) => {
      await ana.page.getByLabel("Name", { exact: true }).fill(name);
      await ana.page.getByLabel("Tag").fill("açú");
      await ana.page.keyboard.press("Enter");
    };
    await found("<b>Pirates</b>");
    await ana.window("Guild").getByText("A guild's name has").waitFor();
    assert.equal((await ana.state()).bag["coin"], GUILD_FEE_COINS);
    await found("Sea Wolves");
    await ana.window("Sea Wolves").getByLabel("A player's name").fill("bia");
    assert.equal((await ana.state()).bag["coin"], undefined);
    await ana.page.keyboard.press("Enter");
    await openFromMenu("Guilda");
    await tap(bia.button("Aceitar"));
    await bia.window("Sea Wolves").getByText("Líder").waitFor();
    await ana.button("Notice and more").click();
    const link = ana.page.getByRole("link", { name: "The guild's page" });
    assert.equal(await link.getAttribute("href"), "/guilds/A%C3%87%C3%9A");
    await ana.button("Edit the notice").click();
    await ana.page.keyboard.insertText(`${MARKUP} at dawn`);
    await ana.page.keyboard.press("Enter");
    await ana.hears("at dawn");
    await ana.page.keyboard.press("Escape");
  });

  await test.step("a reload keeps the party and the guild, and shows its notice", async () => {
    await bia.page.reload();
    await bia.arrival();
    await partyOf(bia).getByRole("meter").waitFor();
    await bia.hears(`${MARKUP} at dawn`);
    await ana.findPlate("‹AÇÚ›");
  });

  await test.step("they talk in it: an item is a link, and markup is text", async () => {
    await ana.say(`/g ${MARKUP} [no_item+3]`);
    await bia.hears(`${MARKUP} [no_item+3]`);
    await ana.page.keyboard.press("KeyB");
    await ana.button(/\+3/).click({ modifiers: ["Shift"] });
    await ana.page.keyboard.press("Enter");
    await tap(bia.button("Abrir a conversa"));
    await tap(bia.button("Guilda").and(bia.page.locator("[data-marked]")));
    await bia.page.keyboard.insertText("que bonita");
    const name = `${itemOf(ARMOR.item).name.pt} +3`;
    await tap(bia.button(name));
    await bia.window(name).getByText("Defesa").waitFor();
    await tap(bia.button("Fechar"));
    await tap(bia.button("Abrir a conversa"));
    await tap(bia.button("Enviar"));
    await ana.page.locator(".scope-guild").getByText("que bonita").waitFor();
    for (const { page } of [ana, bia]) assert.equal(await page.locator("#game img").count(), 0);
  });

  await test.step("a mistyped whisper is kept, and the next line is heard", async () => {
    await ana.page.keyboard.press("Escape");
    await ana.say("/w Bai a secret");
    await ana.page.locator(".chat [aria-invalid=true]").waitFor();
    assert.equal(await ana.page.getByLabel("Message").inputValue(), "/w Bai a secret");
    await ana.say("onwards");
    await bia.page.locator(".scope-guild").getByText("onwards", { exact: true }).waitFor();
    await ana.say("/wave");
    await bia.hears("acena");
  });

  await test.step("the leader removes her from the party, and she is told", async () => {
    await tap(partyOf(bia).getByText("Ana"));
    await tap(bia.button("Remover do grupo"));
    await tap(bia.button("Confirmar"));
    await ana.hears("removed you from the party");
    await partyOf(ana).waitFor({ state: "detached" });
  });

  assert.deepEqual([...ana.errors, ...bia.errors], []);
});
