import type { VNode } from "preact";

/** A link to a guild's page, which reads as its tag unless `withName`. */
export function GuildLink(
  { guild: { name, tag }, withName }: { guild: { name: string; tag: string }; withName?: boolean },
): VNode {
  return (
    <a
      class="guild"
      href={`/guilds/${encodeURIComponent(tag)}`}
      title={withName ? undefined : name}
    >
      <bdi class="guild-tag">{tag}</bdi>
      {withName && (
        <>
          {" "}
          <bdi>{name}</bdi>
        </>
      )}
    </a>
  );
}
