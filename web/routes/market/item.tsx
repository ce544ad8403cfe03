import type { VNode } from "preact";
import type { Book } from "../../../platform/goods/market.ts";
import { ORDER_SIDES } from "../../../shared/rules/mod.ts";
import { LANGUAGE_TAGS, PricePlot } from "../../../ui/mod.ts";
import type { Handlers, Visit } from "../../context.ts";
import { MARKET_TEXT } from "../../text/market.ts";
import { renderPage } from "../_app.tsx";
import { bookFor, nameOf } from "./requests.ts";

export const handlers: Handlers = {
  async GET(context) {
    const { visit } = context.var;
    const book = await bookFor(context);
    return renderPage(
      context,
      nameOf(book, visit.language),
      <ItemPage visit={visit} book={book} />,
    );
  },
};

export default function ItemPage({ visit, book }: { visit: Visit; book: Book }): VNode {
  const { language } = visit;
  const words = MARKET_TEXT[language];
  const figure = (number: number): string => number.toLocaleString(LANGUAGE_TAGS[language]);
  return (
    <div class="page">
      <img class="backdrop" src={visit.assets.url("harbour.jpg")} alt="" />
      <header class="heading">
        <h1>{nameOf(book, language)}</h1>
        <p>{words.lead}</p>
      </header>
      <section class="panel market-history">
        <h2>{words.prices}</h2>
        {book.history.length > 0
          ? (
            <PricePlot
              points={book.history}
              label={words.prices}
              language={language}
              timeZone="UTC"
            />
          )
          : <p class="empty">{words.noSales}</p>}
      </section>
      <div class="panel market-book">
        {ORDER_SIDES.toReversed().map((side) => (
          <table key={side} class="table">
            <thead>
              <tr>
                <th>{words.columns[side]}</th>
                <th class="number">{words.count}</th>
              </tr>
            </thead>
            <tbody>
              {book[side].map(({ price, count }) => (
                <tr key={price}>
                  <td>{figure(price)}</td>
                  <td class="number">{figure(count)}</td>
                </tr>
              ))}
              {book[side].length === 0 && (
                <tr>
                  <td class="muted" colSpan={2}>{words.nobody}</td>
                </tr>
              )}
            </tbody>
          </table>
        ))}
      </div>
      <a class="button more" href="/market">{words.all}</a>
    </div>
  );
}
