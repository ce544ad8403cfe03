/** What the farthest view costs, counted in a real browser at the highest quality. */

import { launchBrowser, openPage } from "../../tests/support/browser.ts";
import type {} from "../../tests/render/rig_page.ts";
import { servePreview } from "../build/mod.ts";
import type { ViewStats } from "../../client/render/mod.ts";
import type { Spot } from "../../shared/terrain/types.ts";
import { mean } from "./figures.ts";

const MEGABYTE = 1e6;
const STRIDE_TILES = 32;
/** The walk runs north from the dock to this row, which is past the far coast, and back. */
const NORTH_TILES = 96;
const WALKS = 3;

/** Over every stop of a walk across the forest island and back, looking a new way at each. */
export interface ViewFigures {
  readonly stops: number;
  readonly meanChunksLoaded: number;
  readonly meanShareDrawn: number;
  readonly maxDrawCalls: number;
  readonly meanTriangles: number;
  readonly maxTriangles: number;
  readonly maxMeshMb: number;
  /** The page's heap and array buffers, back at the dock after each walk. */
  readonly heapMbAfterFirstWalk: number;
  readonly heapMbAfterLastWalk: number;
}

export async function benchView(): Promise<ViewFigures> {
  await using preview = await servePreview("tests/render/rig_page.ts");
  await using browser = await launchBrowser();
  const page = await openPage(browser, { viewport: { width: 1280, height: 720 } });
  const devtools = await page.context().newCDPSession(page);
  await page.goto(`${preview.url}?quality=high`);
  const { dock } = await page.evaluate(() => rig.sail("forest"));

  const stops: ViewStats[] = [];
  const heapsMb: number[] = [];
  for (let walk = 1; walk <= WALKS; walk++) {
    for (const [index, spot] of thereAndBack(dock).entries()) {
      stops.push(await page.evaluate(stopAt, { spot, yaw: index }));
    }
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
    heapsMb.push((usedSize + backingStorageSize) / MEGABYTE);
    console.error(`walk ${walk} of ${WALKS} done`);
  }
  if (page.errors.length > 0) throw new Error(`the page failed: ${page.errors[0]}`);

  const max = (of: (stats: ViewStats) => number): number => Math.max(...stops.map(of));
  return {
    stops: stops.length,
    meanChunksLoaded: mean(stops.map(({ chunksLoaded }) => chunksLoaded)),
    meanShareDrawn: mean(stops.map(({ chunksDrawn, chunksLoaded }) => chunksDrawn / chunksLoaded)),
    maxDrawCalls: max(({ drawCalls }) => drawCalls),
    meanTriangles: mean(stops.map(({ triangles }) => triangles)),
    maxTriangles: max(({ triangles }) => triangles),
    maxMeshMb: max(({ meshBytes }) => meshBytes / MEGABYTE),
    heapMbAfterFirstWalk: heapsMb[0],
    heapMbAfterLastWalk: heapsMb[WALKS - 1],
  };
}

function thereAndBack(start: Spot): Spot[] {
  const there = Array.from(
    { length: Math.floor((start.z - NORTH_TILES) / STRIDE_TILES) },
    (_, stop) => ({ x: start.x, z: start.z - stop * STRIDE_TILES }),
  );
  return [...there, ...there.toReversed()];
}

/** Runs in the page. */
async function stopAt({ spot, yaw }: { spot: Spot; yaw: number }): Promise<ViewStats> {
  rig.stand(spot);
  rig.view.orbit(yaw - rig.view.yaw);
  await rig.settle(3);
  return rig.view.stats;
}
