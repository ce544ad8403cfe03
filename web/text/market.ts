/** The words of the market's pages. */

import { MARKET_FEE_PERCENT } from "../../shared/rules/mod.ts";
import { type Catalogue, catalogue } from "../../ui/mod.ts";

const en = {
  lead: `What players ask and pay, in coins. Sellers pay a fee of ${MARKET_FEE_PERCENT}%.`,
  search: "Search",
  empty: "Nothing is on offer yet.",
  noMatch: "Nothing by that name is on offer.",
  columns: { name: "Item", sell: "Sellers ask", buy: "Buyers pay", last: "Last sold" },
  count: "How many",
  nobody: "Nobody",
  prices: "Past prices, by the hour (UTC)",
  noSales: "Not sold yet.",
  all: "The whole market",
};

export const MARKET_TEXT: Catalogue<typeof en> = catalogue({
  en,
  pt: {
    lead:
      `O que os jogadores pedem e pagam, em moedas. Quem vende paga uma taxa de ${MARKET_FEE_PERCENT}%.`,
    search: "Buscar",
    empty: "Ainda não há ofertas.",
    noMatch: "Não há ofertas com esse nome.",
    columns: { name: "Item", sell: "Vendem por", buy: "Compram por", last: "Última venda" },
    count: "Quantidade",
    nobody: "Ninguém",
    prices: "Preços anteriores, por hora (UTC)",
    noSales: "Ainda sem vendas.",
    all: "Todo o mercado",
  },
});
