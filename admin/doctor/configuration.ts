import { causeOf } from "../../platform/cause.ts";
import { DATABASE_URL, LOG_LEVEL, readEnvironment } from "../../platform/config.ts";
import { ADDRESS_LIST } from "../../platform/http/address.ts";
import { PANOPTICO_TOKEN } from "../../platform/portrait.ts";
import { fault, type Finding, ok } from "./finding.ts";

const VARIABLES = {
  DATABASE_URL: DATABASE_URL.optional(),
  PANOPTICO_TOKEN: PANOPTICO_TOKEN.optional(),
  LOG_LEVEL,
  TRUSTED_PROXIES: ADDRESS_LIST,
  EXEMPT_ADDRESSES: ADDRESS_LIST,
};

/** Judges this shell's environment by the rules that the programs apply to theirs. */
export function checkConfiguration(): Finding[] {
  const faults = Object.entries(VARIABLES).flatMap(([name, schema]) => {
    try {
      readEnvironment({ [name]: schema });
      return [];
    } catch (error) {
      return fault("configuration", causeOf(error), `Correct ${name} or unset it.`);
    }
  });
  return faults.length > 0 ? faults : [ok("configuration", "the environment is valid")];
}
