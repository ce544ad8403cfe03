/** Interactive components ("islands"): rendered on the server, then hydrated in the browser. */

import { type FunctionComponent, h, hydrate, type VNode } from "preact";
import { ChannelDirectory } from "./channel_directory.tsx";

const ISLANDS = { ChannelDirectory };

type IslandName = keyof typeof ISLANDS;

interface IslandProps<Name extends IslandName> {
  readonly name: Name;
  /** They travel as JSON. */
  readonly props: Parameters<typeof ISLANDS[Name]>[0];
}

function instantiate(name: IslandName, props: object): VNode {
  return h(ISLANDS[name] as FunctionComponent, props);
}

export function Island<Name extends IslandName>({ name, props }: IslandProps<Name>): VNode {
  return <div data-island={name} data-props={JSON.stringify(props)}>{instantiate(name, props)}
  </div>;
}

export function hydrateIslands(): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-island]")) {
    const { island, props } = element.dataset;
    hydrate(instantiate(island as IslandName, JSON.parse(props!)), element);
  }
}
