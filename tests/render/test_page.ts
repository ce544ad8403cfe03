/** Every page in one bundle, since bundling takes longer than the tests. */

import { SPECIES } from "../../shared/terrain/mod.ts";
import { holes } from "./ground_page.ts";
import { showMaps, travels } from "./map_page.tsx";
import "./rig_page.ts";

Object.assign(globalThis, { holes, showMaps, travels, SPECIES });
