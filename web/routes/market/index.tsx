import type { VNode } from "preact";
import type { Listing } from "../../../platform/goods/market.ts";
import { pieceKey } from "../../../shared/rules/mod.ts";
import { LANGUAGE_TAGS } from "../../../ui/mod.ts";
import type { Handlers, Visit } from "../../context.ts";
import { MARKET_TEXT } from "../../text/market.ts";
import { renderPage } from "../_app.tsx";
import { listingsFor, nameOf, queryOf } from "./requests.ts";

const PRICES = {
  sell: ({ sell }: Listing): number => sell.price,
  buy: ({ buy }: Listing): number => buy.price,
  last: ({ last }: Listing): number => last,
} as const;
type Column = keyof typeof PRICES;
const COLUMNS = Object.keys(PRICES) as Column[];

export const handlers: Handlers = {
  async GET(context) {
    const { visit } = context.var;
    const sort = COLUMNS.find((column) => column === context.req.query("sort"));
    const name = (listing: Listing): string => nameOf(listing, visit.language);
    const listings = (await listingsFor(context)).sort((a, b) =>
      sort ? PRICES[sort](b) - PRICES[sort](a) : name(a).localeCompare(name(b), visit.language)
    );
    const page = (
      <MarketPage visit={visit} listings={listings} query={queryOf(context)} sort={sort} />
    );
    return renderPage(context, visit.text.nav.market, page);
  },
};

interface MarketProps {
  readonly visit: Visit;
  readonly listings: readonly Listing[];
  readonly query: string;
  /** Dearest first. By default, by name. */
  readonly sort?: Column;
}

export default function MarketPage(props: MarketProps): VNode {
  const { visit, listings, query, sort } = props;
  const words = MARKET_TEXT[visit.language];
  return (
    <div class="page">
      <img class="backdrop" src={visit.assets.url("harbour.jpg")} alt="" />
      <header class="heading">
        <h1>{visit.text.nav.market}</h1>
        <p>{words.lead}</p>
      </header>
      <div class="panel">
        <form class="market-search" role="search" action="/market">
          <input
            class="input"
            type="search"
            name="q"
            value={query}
            maxLength={32}
            aria-label={words.search}
          />
          {sort && <input type="hidden" name="sort" value={sort} />}
          <button type="submit" class="button">{words.search}</button>
        </form>
        {listings.length > 0
          ? <Listings {...props} />
          : <p class="empty">{query ? words.noMatch : words.empty}</p>}
      </div>
    </div>
  );
}

function Listings({ visit: { language }, listings, query, sort }: MarketProps): VNode {
  const { columns } = MARKET_TEXT[language];
  const heading = (column?: Column): VNode => (
    <th
      key={column}
      class={column && "number"}
      aria-sort={column !== sort ? undefined : column ? "descending" : "ascending"}
    >
      <a href={`/market?${new URLSearchParams({ q: query, sort: column ?? "name" })}`}>
        {columns[column ?? "name"]}
      </a>
    </th>
  );
  return (
    <table class="table market">
      <thead>
        <tr>{[undefined, ...COLUMNS].map(heading)}</tr>
      </thead>
      <tbody>
        {listings.map((listing) => (
          <tr key={pieceKey(listing)}>
            <td>
              <a
                href={`/market/${listing.item}${
                  listing.refine > 0 ? `?refine=${listing.refine}` : ""
                }`}
              >
                {nameOf(listing, language)}
              </a>
            </td>
            {COLUMNS.map((column) => PRICES[column](listing)).map((price, place) => (
              <td key={place} class="number">
                {price > 0 ? price.toLocaleString(LANGUAGE_TAGS[language]) : "–"}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
