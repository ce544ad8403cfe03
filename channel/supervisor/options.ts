/** The supervisor's flags. `start` takes them too, and passes them on. */

import {
  decimal,
  integer,
  InvalidArgumentError,
  Option,
  type PortRange,
  portRange,
} from "../../platform/cli.ts";
import { ZONES } from "../../shared/content/mod.ts";
import { DEFAULT_SEEDS, type ZoneKey } from "../../shared/terrain/mod.ts";
import { capacityOption } from "../health.ts";
import {
  preferredTransport,
  publicUrlOption,
  type TransportChoice,
  transportOption,
} from "../net/transports/choice.ts";
import { type RecordFlags, recordOption, recordSizeOption } from "../record/flags.ts";
import { DEFAULT_POLICY, type PerZone, type Policy } from "./policy.ts";

export interface SupervisorOptions extends Policy, RecordFlags {
  readonly host: string;
  readonly channelPorts?: PortRange;
  readonly publicUrl?: string;
  readonly transport?: TransportChoice;
  readonly capacity?: number;
  readonly seed?: Partial<PerZone>;
}

const LIMITED = Object.keys(DEFAULT_POLICY.minChannels);
const MAX_CHANNELS = 1000;
const SECONDS = decimal(0, 86_400);

export function supervisorOptions(): Option[] {
  return [
    option("--channel-ports <A-B>", "the ports that channels may take", portRange),
    publicUrlOption({ needsPort: true }),
    transportOption(),
    capacityOption(),
    option(
      "--seed <N>",
      "the islands' seed; or zone=N,...",
      perZone(0, 2 ** 32 - 1, Object.keys(DEFAULT_SEEDS)),
    ),
    option("--min-channels <N>", "per zone; or zone=N,...", perZone(0, MAX_CHANNELS)),
    option("--max-channels <N>", "per zone; or zone=N,...", perZone(1, MAX_CHANNELS)),
    option("--open-percent <N>", "open a channel above this share of seats", integer(1, 100)),
    option("--slow-tick-ms <MS>", "a channel with a higher tick p99 is slow", decimal(0, 60_000)),
    option("--slow-seconds <S>", "how long it must stay slow to count", SECONDS),
    option("--empty-seconds <S>", "close a spare channel after this long", SECONDS),
    option("--hung-seconds <S>", "kill a channel after this much silence", decimal(5, 86_400)),
    option("--grace-seconds <S>", "ignore silence for this long after an outage", SECONDS),
    option("--saturated-percent <N>", "add no channels on a busier machine", integer(0, 100)),
    recordOption(),
    recordSizeOption(),
  ];
}

/** Refuses settings that contradict each other. */
export function checkOptions({ minChannels, maxChannels }: Policy): void {
  const zone = LIMITED.find((key) => minChannels[key] > maxChannels[key]);
  if (zone) throw new Error(`--min-channels is above --max-channels for the ${zone}`);
}

/** The command line that gives a supervisor these settings. */
export function supervisorArgs(options: SupervisorOptions): string[] {
  const flags = supervisorOptions().map((flag) => {
    return [flag.long!, options[flag.attributeName() as keyof SupervisorOptions]] as const;
  });
  return toArgs([["--host", options.host], ...flags]);
}

export function channelArgs(options: SupervisorOptions, zone: ZoneKey): string[] {
  // Named outright, so that the channel is started without the FFI permission.
  const transport = preferredTransport(options) === "native" ? "native" : options.transport;
  return toArgs([
    ["--host", options.host],
    ["--channel-ports", options.channelPorts],
    ["--public-url", options.publicUrl],
    ["--transport", transport],
    ["--capacity", options.capacity],
    ["--seed", options.seed?.[zone]],
    ["--record", options.record],
    ["--record-mb", options.recordMb],
  ]);
}

/** The parameters of a Nomad job. Where its channels listen is for the job to say. */
export function channelMeta(
  { seed, capacity }: SupervisorOptions,
  zone: ZoneKey,
): Record<string, string> {
  return {
    seed: String(seed?.[zone] ?? ZONES[zone].seed),
    ...capacity && { capacity: String(capacity) },
  };
}

type Value = SupervisorOptions[keyof SupervisorOptions];

function toArgs(flags: (readonly [string, Value])[]): string[] {
  return flags.flatMap(([flag, value]) => value === undefined ? [] : [flag, format(value)]);
}

function format(value: NonNullable<Value>): string {
  if (typeof value !== "object") return String(value);
  if ("first" in value) return `${value.first}-${value.last}`;
  return Object.entries(value).map(([zone, count]) => `${zone}=${count}`).join(",");
}

function option<T>(flags: string, about: string, parse: (text: string, old: T) => T): Option {
  const made = new Option(flags, about).argParser(parse);
  const standard = DEFAULT_POLICY[made.attributeName() as keyof Policy];
  return standard === undefined ? made : made.default(standard, format(standard));
}

/** Parses `N`, for every zone, or `zone=N,...`, for some. */
function perZone(
  min: number,
  max: number,
  zones = LIMITED,
): (text: string, old?: object) => Partial<PerZone> {
  const number = integer(min, max);
  return (text, old) => {
    const pairs = text.includes("=") ? text.split(",") : zones.map((key) => `${key}=${text}`);
    const entries = pairs.map((pair) => {
      const zone = zones.find((key) => pair.startsWith(`${key}=`));
      if (!zone) throw new InvalidArgumentError(`The zones are ${zones.join(", ")}.`);
      return [zone, number(pair.slice(zone.length + 1))];
    });
    return { ...old, ...Object.fromEntries(entries) };
  };
}
