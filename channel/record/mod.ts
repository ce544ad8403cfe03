/** Recording a channel, and reading a recording back. See docs/contributing/replay.md. */

export { type Chat, openRecording, type RecordedTick } from "./entries.ts";
export { type RecordFlags, recordOption, recordSizeOption } from "./flags.ts";
export { type Present, presentIn } from "./present.ts";
export { Recorder, startRecording } from "./recorder.ts";
export { type Header, releaseOf } from "./schemas.ts";
