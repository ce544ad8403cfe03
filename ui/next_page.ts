/** Where a visitor goes after logging in or signing up. */

const DEFAULT_PAGE = "/play";
const PAGES = /^\/(play|account|leaderboard|staff(\/[a-z\d]+)*)?$/;
const MAX_CHARACTERS = 512;

/** One of our own pages with its query, or else the game, so that a link can't lead elsewhere. */
export function nextPage(wanted: unknown): string {
  if (typeof wanted !== "string" || wanted.length > MAX_CHARACTERS) return DEFAULT_PAGE;
  const [address] = wanted.split("#");
  const [path] = address.split("?");
  return PAGES.test(path) ? path + new URL(address, "http://localhost").search : DEFAULT_PAGE;
}

/** The address of a form that leads on to the page `wanted`. */
export function withNext(form: "/login" | "/signup", wanted: unknown): string {
  const next = nextPage(wanted);
  if (next === DEFAULT_PAGE) return form;
  return `${form}?next=${encodeURIComponent(next).replaceAll("%2F", "/")}`;
}
