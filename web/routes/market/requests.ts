/** What the market's pages and its JSON read from a request. */

import { z } from "zod";
import { type Book, type Listing, readBook, searchMarket } from "../../../platform/goods/market.ts";
import { Refusal } from "../../../platform/http/mod.ts";
import { echo } from "../../../platform/text.ts";
import { itemOf } from "../../../shared/content/mod.ts";
import { isMarketable, type Piece } from "../../../shared/rules/mod.ts";
import type { Language } from "../../../ui/mod.ts";
import type { Context } from "../../context.ts";

const REFINE = z.coerce.number().pipe(z.int().min(0)).default(0);

export function queryOf(context: Context): string {
  return echo(context.req.query("q") ?? "");
}

export function listingsFor(context: Context): Promise<Listing[]> {
  return searchMarket(context.env.database, queryOf(context));
}

export function bookFor(context: Context): Promise<Book> {
  const item = context.req.param("item")!;
  const { data: refine } = REFINE.safeParse(context.req.query("refine"));
  if (refine === undefined || !isMarketable({ item, refine })) throw new Refusal(404, "no_item");
  return readBook(context.env.database, { item, refine });
}

export function nameOf({ item, refine }: Piece, language: Language): string {
  return itemOf(item)!.name[language] + (refine > 0 ? ` +${refine}` : "");
}
