import type { Listing } from "../../../platform/goods/market.ts";
import type { Handlers } from "../../context.ts";
import { bookFor, listingsFor, nameOf } from "../market/requests.ts";
import { answerPublicly } from "./public.ts";

const HOUR_MS = 3_600_000;

function offerOrNull(offer: Listing["sell"]): Listing["sell"] | null {
  return offer.count > 0 ? offer : null;
}

export const handlers: Handlers = {
  GET: (context) =>
    answerPublicly(context, async () => {
      if (context.req.param("item") !== undefined) {
        const book = await bookFor(context);
        const history = book.history.map(({ hour, ...sales }) => ({
          hour: new Date(hour * HOUR_MS),
          ...sales,
        }));
        return { ...book, name: nameOf(book, "en"), history };
      }
      const listings = (await listingsFor(context)).map((listing) => ({
        ...listing,
        name: nameOf(listing, "en"),
        sell: offerOrNull(listing.sell),
        buy: offerOrNull(listing.buy),
        last: listing.last || null,
      }));
      return { listings };
    }),
};
