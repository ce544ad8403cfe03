/** What we read of a request ourselves. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { isIP } from "node:net";
import { AddressList, identifyVisitor, networkOf } from "../../../platform/http/address.ts";
import { readFields, Refusal } from "../../../platform/http/guards.ts";
import { subprotocolsFor, ticketIn } from "../../../shared/protocol/mod.ts";
import { chooseLanguage, LANGUAGES } from "../../../ui/language.ts";
import { bytesOf, type Decoder } from "../target.ts";

/** Requests are only built, and never sent. */
const URL = "http://ilha.test/play?zone=forest";

/** Headers arrive as Latin-1, and the server lets no line break or zero into one. */
function headerOf(input: Uint8Array): string {
  return Buffer.from(input).toString("latin1").replace(/[\0\r\n]/g, " ");
}

export function openTicket(): Decoder {
  const offered = subprotocolsFor("Zm9yIGZ1enppbmcgb25seQ");
  return {
    samples: [offered.join(", "), offered.toReversed().join(",")].map(bytesOf),
    feed(input): boolean {
      const header = headerOf(input);
      const ticket = ticketIn(header);
      if (ticket === undefined) return false;
      assert.ok(header.includes(`ticket.${ticket}`) && !ticket.includes(","));
      return true;
    },
  };
}

export function openForwarded(): Decoder {
  const proxy = "192.0.2.1";
  const proxies = new AddressList("192.0.2.0/24");
  const samples = [
    "203.0.113.7, 192.0.2.2|https|play.test",
    "2001:db8::1|http|[2001:db8::2]:8000",
    "::ffff:203.0.113.7|https|a.test, b.test:1",
    "2001:db8:1:2:3:4:5:6%eth0|https|xn--ilha-1.test",
    "64:ff9b::203.0.113.7||",
  ];
  return {
    samples: samples.map(bytesOf),
    feed(input): boolean {
      const [hops, proto = "", host = ""] = headerOf(input).split("|");
      const headers = { "x-forwarded-for": hops, "x-forwarded-proto": proto };
      const request = new Request(URL, { headers: { ...headers, "x-forwarded-host": host } });
      const { address, url } = identifyVisitor(request, proxy, proxies);
      assert.ok(isIP(address) && /^https?:$/.test(url.protocol) && url.pathname === "/play");
      assert.ok(isIP(networkOf(address).replace("/64", "")));
      assert.equal(identifyVisitor(request, "198.51.100.1", proxies).address, "198.51.100.1");
      return address !== proxy;
    },
  };
}

export function openLanguage(): Decoder {
  return {
    samples: ["pt-BR,pt;q=0.9,en;q=0.8", "de, en;q=0.1, pt;q=0.5, *"].map(bytesOf),
    feed(input, random): boolean {
      const header = headerOf(input);
      const language = chooseLanguage(random.chance(0.2) ? header : undefined, header);
      assert.ok(LANGUAGES.includes(language));
      return language !== "en";
    },
  };
}

export function openForm(): Decoder {
  const types = [
    "application/json",
    "application/x-www-form-urlencoded",
    "multipart/form-data; boundary=b",
    "text/plain",
  ];
  const samples = [
    '{"channel":3,"name":"Ana"}',
    "name=An%C3%A1&password=a+b&faction=1",
    '--b\r\nContent-Disposition: form-data; name="name"\r\n\r\nAna\r\n--b--\r\n',
  ];
  return {
    samples: samples.map(bytesOf),
    async feed(body, random): Promise<boolean> {
      const headers = { "content-type": random.pick(types) };
      try {
        const fields = await readFields(new Request(URL, { method: "POST", headers, body }));
        assert.ok(typeof fields === "object" && fields !== null, "the fields are no object");
        return true;
      } catch (error) {
        if (error instanceof Refusal) return false;
        throw error;
      }
    },
  };
}
