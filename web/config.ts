import { z } from "zod";
import { readEnvironment } from "../platform/config.ts";
import { ADDRESS_LIST, type AddressList } from "../platform/http/mod.ts";

export interface SiteConfig {
  /** Whose `X-Forwarded-*` headers are believed. */
  readonly trustedProxies: AddressList;
  /** Who is free of the per-address limits, such as a load generator. */
  readonly exemptAddresses: AddressList;
  /** Where the game's page may open sockets, as sources of a content security policy. */
  readonly channelOrigins: readonly string[];
}

/** Anywhere, unless told: a channel may start on a new host while a page is open. */
const CHANNEL_ORIGINS = z.string().default("ws: wss:")
  .transform((text) => text.split(/[\s,]+/).filter(Boolean))
  .refine(
    (origins) => origins.every((origin) => /^wss?:(\/\/[\w.*-]+(:(\d+|\*))?)?$/.test(origin)),
    "must be a list of origins such as wss://ilha.example or ws://*.ilha.example:*",
  );

export function readSiteConfig(): SiteConfig {
  const environment = readEnvironment({
    TRUSTED_PROXIES: ADDRESS_LIST,
    EXEMPT_ADDRESSES: ADDRESS_LIST,
    CHANNEL_ORIGINS,
  });
  return {
    trustedProxies: environment.TRUSTED_PROXIES,
    exemptAddresses: environment.EXEMPT_ADDRESSES,
    channelOrigins: environment.CHANNEL_ORIGINS,
  };
}
