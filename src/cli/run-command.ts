import type { Command } from "commander";
import { getErrorMessage } from "../content/wording";
import { flagTakenByNpm } from "./npm-flags";

function refuseSwallowedFlags(command: Command): void {
  const flag = flagTakenByNpm(
    command.options.flatMap(({ long }) => long ?? []),
    process.env,
  );
  if (!flag) return;
  throw new Error(
    `npm kept ${flag} for itself. Put -- before it, like this: ${command.name()} ${flag}\n` +
      "In PowerShell, write npm.cmd in place of npm.",
  );
}

/** Runs a command so that whatever goes wrong is a sentence and a failing exit, never a stack trace. */
export function runCommand(command: Command, afterUsageError: string | true = true): void {
  // A reader such as `head` may leave before the report ends.
  process.stdout.on("error", () => process.exit());
  async function run(): Promise<void> {
    // src/cli/congress.js sets this when it was not started by an npm script.
    const { typedCommand } = globalThis as { typedCommand?: string };
    if (typedCommand) command.name(typedCommand);
    else refuseSwallowedFlags(command);
    await command.showHelpAfterError(afterUsageError).parseAsync();
  }
  run().catch((error: unknown) => {
    console.error(getErrorMessage(error));
    process.exitCode = 1;
  });
}
