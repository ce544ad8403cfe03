import type { ComponentChildren, VNode } from "preact";
import type { Visit } from "../context.ts";

interface CardProps {
  readonly visit: Visit;
  readonly title: string;
  readonly lead?: string;
  readonly children: ComponentChildren;
}

/** A page that has one thing to say or ask, in front of a view of the island. */
export function Card({ visit, title, lead, children }: CardProps): VNode {
  return (
    <div class="shore">
      <img class="backdrop" src={visit.assets.url("harbour.jpg")} alt="" />
      <div class="panel card">
        <header>
          <h1>{title}</h1>
          {lead && <p class="muted">{lead}</p>}
        </header>
        {children}
      </div>
    </div>
  );
}
