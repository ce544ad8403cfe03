/** Every decoder of ours that reads what somebody else wrote. The weights add up to 1,000. */

import type { Target } from "../target.ts";
import { openBackup } from "./backup.ts";
import { openGate, openGateWire } from "./gate.ts";
import { openForm, openForwarded, openLanguage, openTicket } from "./http.ts";
import { openPack, openVox } from "./packs.ts";
import { openClientMessage, openServerFrame } from "./protocol.ts";
import { openCheckpoint, openCheckpointValues, openRecordingFile } from "./recording.ts";
import { openFrames, openHandshake } from "./socket.ts";
import { openMovingAi, openPortrait, openSettings, openStoredJson, openTyping } from "./texts.ts";

export const TARGETS: Readonly<Record<string, Target>> = {
  "client-message": { weight: 200, open: openClientMessage },
  "server-frame": { weight: 200, open: openServerFrame },
  "websocket-frames": { weight: 70, open: openFrames },
  "handshake": { weight: 10, open: openHandshake },
  "ticket-header": { weight: 50, open: openTicket },
  "forwarded-headers": { weight: 40, open: openForwarded },
  "language-header": { weight: 20, open: openLanguage },
  "form": { weight: 20, open: openForm },
  "typing": { weight: 50, open: openTyping },
  "settings": { weight: 20, open: openSettings },
  "portrait": { weight: 40, open: openPortrait },
  "stored-json": { weight: 30, open: openStoredJson },
  "moving-ai": { weight: 10, open: openMovingAi },
  "vox": { weight: 18, open: openVox },
  "pack": { weight: 2, open: openPack },
  "backup": { weight: 20, open: openBackup },
  "recording": { weight: 60, open: openRecordingFile },
  "checkpoint-values": { weight: 78, open: openCheckpointValues },
  "checkpoint": { weight: 2, open: openCheckpoint },
  "gate-wire": { weight: 50, open: openGateWire },
  "gate": { weight: 10, open: openGate },
};
