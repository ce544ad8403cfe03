/** What an owner makes of a realm: its settings, scheduled events and gifts. */

export { type CurrentEvent, type Gift, type LiveRealm, readLiveRealm } from "./live.ts";
export { type SettingKey, SETTINGS, type Settings, writeSetting } from "./settings.ts";
