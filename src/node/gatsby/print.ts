import type { Reporter } from "gatsby";

/** Prints a message for an editor. Gatsby breaks a log's lines at 80 columns, in the middle of a path too. */
export function print(reporter: Reporter, message: string): void {
  if (process.stdout.isTTY) reporter.log(`\n${message}\n`);
  else process.stderr.write(`\n${message}\n\n`);
}
