/** Runs operators' commands, and counts down to maintenance. */

import { causeOf } from "../../platform/cause.ts";
import {
  answerCommand,
  CHANNEL_COMMAND,
  type ChannelCommand,
  type CommandResult,
} from "../../platform/channels/mod.ts";
import type { Saver } from "./saver.ts";
import type { StoreOptions } from "./types.ts";

/** Players are reminded as the countdown passes each of these. */
const REMINDER_SECONDS = [10, 30, 60, 120, 300, 600, 1800];

export class Commands {
  #maintenanceInSeconds: number | null = null;

  constructor(private readonly options: StoreOptions, private readonly saver: Saver) {}

  /** Runs a command from the database, and stores its result. Never rejects. */
  async runStored(id: number, unchecked: unknown): Promise<void> {
    const { database, log } = this.options;
    const { data: command } = CHANNEL_COMMAND.safeParse(unchecked);
    const result = command === undefined
      ? { applied: false, detail: "this channel's release does not know the command" }
      : await this.run(command);
    log.info({ command: unchecked, ...result }, "answered a command");
    await answerCommand(database, id, result)
      .catch((err) => log.warn({ err }, "could not store a command's result"));
  }

  /** Never rejects. */
  async run(command: ChannelCommand): Promise<CommandResult> {
    try {
      const result = await this.options.listener.command(command);
      const isOperation = command.kind === "give" || command.kind === "set_level";
      if (!isOperation || !result.applied) return result;
      if (await this.saver.outcomeOfPending(command.characterId)) return result;
      const what = command.kind === "give" ? "gift" : "level";
      return { applied: false, detail: `the character left before the ${what} was confirmed` };
    } catch (err) {
      this.options.log.error({ err, command }, "a command failed");
      return { applied: false, detail: causeOf(err) };
    }
  }

  /** Follows the realm's row, so that a channel that started after the announcement stops too. */
  countDown(inSeconds: number | null, occupied: boolean): void {
    const before = this.#maintenanceInSeconds;
    this.#maintenanceInSeconds = inSeconds;
    if (inSeconds === null || !occupied) return;
    const seconds = inSeconds === 0
      ? 0
      : REMINDER_SECONDS.find((mark) => inSeconds <= mark && before !== null && before > mark);
    if (seconds !== undefined) this.run({ kind: "maintenance", seconds });
  }
}
