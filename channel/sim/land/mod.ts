/** The island on the server: heights, obstacles, sight and the navigation graph. */

export { centreX, centreZ, columnOf, footprintBlocks, indexAt, rowOf } from "./columns.ts";
export { BLOCKED, indexNear, Land, NearestColumn, NO_COLUMN } from "./land.ts";
export { CELL_COLUMNS, CELL_SHIFT, NO_REGION } from "./regions.ts";
