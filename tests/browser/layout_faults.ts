/** Measures the HUD as it stands. Runs in the page, so it can use nothing from outside itself. */
export function layoutFaults(): string[] {
  /** The least that a thumb can hit. */
  const THUMB_PIXELS = 44;
  /** What is always shown. Pieces of one part may touch each other. */
  const PARTS = {
    player: ".medallion, .player-bars, .player .chip",
    party: ".party > *",
    target: ".target",
    compass: ".compass-map, .compass-place, .map-mini button",
    event: ".event-strip",
    goal: ".goal",
    chat: ".chat",
    hint: ".first-steps",
    stick: ".stick",
    actions: ".actions, .slot",
    tools: ".tool",
    experience: ".bar-experience",
    window: ".window",
  };
  const faults = new Set<string>();
  const shown = (selector: string, within: ParentNode = document): HTMLElement[] =>
    [...within.querySelectorAll<HTMLElement>(selector)].filter((it) =>
      it.offsetWidth > 0 && it.offsetHeight > 0 && it.checkVisibility({ opacityProperty: true })
    );
  const nameOf = (element: HTMLElement): string =>
    `"${element.ariaLabel ?? (element.textContent || element.className)}"`;
  const overlap = (a: DOMRect, b: DOMRect): boolean =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const byTouch = document.querySelector(".hud.touch") !== null;
  const [front] = shown(".window, .touch .chat.open");
  const dims = front !== undefined && / \d{3,}(\.\d+)?px/.test(getComputedStyle(front).boxShadow);
  /** A window that dims the HUD may cover it, but for the goal on a screen with room for both. */
  const keepsGoal = innerWidth > 820 && !(byTouch && innerHeight <= 560) &&
    front?.matches(".window");
  const pieces = Object.entries(PARTS).flatMap(([part, selector]) =>
    shown(selector).map((element) => ({ part, element, box: element.getBoundingClientRect() }))
  );
  for (const [index, a] of pieces.entries()) {
    const { left, top, right, bottom } = a.box;
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
      faults.add(`${a.part} leaves the screen`);
    }
    for (const b of pieces.slice(index + 1)) {
      if (a.part === b.part || !overlap(a.box, b.box)) continue;
      const behindFront = a.element === front || b.element === front;
      // The chat's lines come and go, and a window may lie over them.
      const mayCover = dims ? !(keepsGoal && a.part === "goal") : a.part === "chat";
      if (!(behindFront && mayCover)) faults.add(`${b.part} overlaps ${a.part}`);
    }
  }

  for (const element of shown(".window-body, .details, .rows, .goal, .choice button, .button")) {
    if (element.scrollWidth > element.clientWidth + 1) {
      faults.add(`${element.className || nameOf(element)} is too narrow for what it holds`);
    }
  }

  const controls = ":is(button, a, label.check, input:not([type=checkbox])):not(.chat-line *)";
  for (const control of shown(controls, front ?? document)) {
    if (byTouch && Math.min(control.offsetWidth, control.offsetHeight) < THUMB_PIXELS) {
      faults.add(`${control.className || nameOf(control)} is too small for a thumb`);
    }
    const isReached = (): boolean => {
      const { left, top, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    };
    if (isReached()) continue;
    control.scrollIntoView({ block: "center" });
    if (!isReached()) faults.add(`${nameOf(control)} can't be pressed`);
    for (let at = control.parentElement; at; at = at.parentElement) at.scrollTop = 0;
  }
  return [...faults];
}
