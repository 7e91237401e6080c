import type { Command } from "commander";
import { reasonOf } from "../content/wording";

/** PowerShell drops the "--" after `npm run`. npm then keeps some of our flags for itself, in silence. */
function refuseSwallowedFlags(command: Command): void {
  const swallowed = command.options.find(
    (option) =>
      process.env[`npm_config_${option.name().replace(/^no-/, "").replaceAll("-", "_")}`] !== undefined,
  );
  if (!swallowed) return;
  throw new Error(
    `npm kept ${swallowed.long} for itself. Put -- before it, like this: ${command.name()} ${swallowed.long}\n` +
      "In PowerShell, write npm.cmd in place of npm.",
  );
}

/** Runs a command so that whatever goes wrong is a sentence and a failing exit, never a stack trace. */
export function runCommand(command: Command): void {
  // A reader such as `head` may leave before the report ends.
  process.stdout.on("error", () => process.exit());
  async function run(): Promise<void> {
    refuseSwallowedFlags(command);
    await command.showHelpAfterError().parseAsync();
  }
  run().catch((error: unknown) => {
    console.error(reasonOf(error));
    process.exitCode = 1;
  });
}
