import type { Command } from "commander";
import { reasonOf } from "../content/wording";

/** Runs a command so that whatever goes wrong is a sentence and a failing exit, never a stack trace. */
export function runCommand(command: Command): void {
  // A reader such as `head` may leave before the report ends.
  process.stdout.on("error", () => process.exit());
  command
    .showHelpAfterError()
    .parseAsync()
    .catch((error: unknown) => {
      console.error(reasonOf(error));
      process.exitCode = 1;
    });
}
