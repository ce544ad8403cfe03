import { mediaType } from "../../platform/http/assets.ts";
import { Refusal } from "../../platform/http/mod.ts";
import { type Logo, readLogo } from "../../platform/realm/logo.ts";
import type { Context, Handlers } from "../context.ts";

/** An SVG that is opened by itself is a document. This lets it draw, and nothing else. */
const PICTURE_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox";

/** The file's name holds its hash, so one read serves until the setting changes. */
let cached: { file: string; logo: Promise<Logo | undefined> } | undefined;

async function currentLogo(context: Context): Promise<Logo | undefined> {
  const file = context.var.visit.realm.settings.logo;
  if (!file) return undefined;
  if (cached?.file !== file) cached = { file, logo: readLogo(context.env.database) };
  let logo: Logo | undefined;
  try {
    return logo = await cached.logo;
  } finally {
    if (logo?.file !== file) cached = undefined;
  }
}

export const handlers: Handlers = {
  /** An old logo's address, which a link preview may have kept, gives the present one. */
  async GET(context) {
    const logo = await currentLogo(context);
    if (!logo) throw new Refusal(404, "not_found");
    const isPinned = context.req.param("file") === logo.file;
    return context.body(logo.bytes, 200, {
      "content-type": mediaType(logo.file),
      "cache-control": isPinned ? "public, max-age=31536000, immutable" : "no-cache",
      "content-security-policy": PICTURE_POLICY,
      "cross-origin-resource-policy": "cross-origin",
    });
  },
};
