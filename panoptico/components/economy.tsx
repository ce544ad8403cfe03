import type { VNode } from "preact";
import { itemOf } from "../../shared/content/mod.ts";
import { Meter } from "../../ui/mod.ts";
import type { RealmStatus } from "../state.ts";
import { figure } from "./format.ts";

/** Everything that the ledger has seen enter and leave the world, the most common first. */
export function Economy({ items, inParcels }: Pick<RealmStatus, "items" | "inParcels">): VNode {
  return (
    <section class="tile economy" tabindex={0}>
      <table>
        <thead>
          <tr>
            <th>
              <h2>Economy</h2>
            </th>
            <th class="number">Made</th>
            <th class="number">Destroyed</th>
            <th class="number" title="In banks, mail and orders">Parcels</th>
            <th>Still held</th>
          </tr>
        </thead>
        <tbody>
          {items.toSorted((a, b) => b.made - a.made).map(({ item, made, destroyed }) => (
            <tr key={item}>
              <td>{itemOf(item)?.name.en ?? item}</td>
              <td class="number good" title={String(made)}>{figure(made)}</td>
              <td class="number ember" title={String(destroyed)}>{figure(destroyed)}</td>
              <td class="number" title={String(inParcels[item] ?? 0)}>
                {figure(inParcels[item] ?? 0)}
              </td>
              <td class="gauge gold" title={String(made - destroyed)}>
                <Meter label="Still held" value={made - destroyed} max={made} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {items.length === 0 && <p class="muted">Nothing has been made yet.</p>}
    </section>
  );
}
