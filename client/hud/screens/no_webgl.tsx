import type { VNode } from "preact";
import { catalogue } from "../../../ui/mod.ts";
import { say } from "../words/language.ts";
import { TERMS } from "../words/names.ts";
import { Curtain } from "./curtain.tsx";

const WORDS = catalogue({
  en: {
    title: "This browser can't draw the island",
    cause: "Ilha needs WebGL 2, which is missing or turned off here. These usually mend it:",
    remedies: [
      "Turn on hardware acceleration in the browser's settings, and restart it.",
      "Update the browser, or try a recent Chrome, Edge, Firefox or Safari.",
      "Update the graphics driver, and allow WebGL if an extension blocks it.",
    ],
  },
  pt: {
    title: "Este navegador não consegue desenhar a ilha",
    cause: "O Ilha precisa de WebGL 2, que está ausente ou desativado aqui. Isto costuma resolver:",
    remedies: [
      "Ative a aceleração de hardware nas configurações do navegador e reinicie-o.",
      "Atualize o navegador ou use uma versão recente do Chrome, Edge, Firefox ou Safari.",
      "Atualize o driver de vídeo e libere o WebGL se alguma extensão o bloquear.",
    ],
  },
});

export function NoWebgl(): VNode {
  const words = say(WORDS);
  return (
    <div class="hud">
      <Curtain>
        <div class="verdict panel" role="alert">
          <h1>{words.title}</h1>
          <p>{words.cause}</p>
          <ul>{words.remedies.map((remedy) => <li key={remedy}>{remedy}</li>)}</ul>
          <div class="buttons">
            <a class="button primary" href="/play">{say(TERMS).retry}</a>
            <a class="button" href="/">{say(TERMS).site}</a>
          </div>
        </div>
      </Curtain>
    </div>
  );
}
