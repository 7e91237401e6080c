import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { siteRoot } from "../node/settings";
import { stopWithNpm } from "./stop-with-npm";

let gatsby: ChildProcess | undefined;

/** Ends Gatsby first, if it is running, so that nothing writes to public/ once the prompt is back. */
function stop(exitCodeIfRunning: number): void {
  if (!gatsby) process.exit(0);
  gatsby.once("exit", () => process.exit(exitCodeIfRunning)).kill();
}

/** From now on, Ctrl+C and its like end Gatsby too. */
export function stopOnSignals(): void {
  process.on("SIGINT", () => stop(130));
  process.on("SIGTERM", () => stop(143));
  stopWithNpm(() => stop(143));
}

/** Gatsby looks for its TypeScript files with a glob that begins with the folder's path, unescaped. */
function adviseOnFolder(): string {
  if (!/[(|]|\{.*,.*\}/.test(siteRoot())) return "";
  return `\nGatsby cannot build in a folder whose path has brackets or a "|": ${siteRoot()}\nRename or move the folder, and try again.`;
}

/** Runs Gatsby in the working folder: call `enterBuildFolder` first. `failure` is what to say if it fails. */
export async function runGatsby(words: string[], failure: string): Promise<void> {
  gatsby = spawn(process.execPath, [require.resolve("gatsby/cli.js"), ...words], {
    stdio: "inherit",
    env: { ...process.env, GATSBY_TELEMETRY_DISABLED: "1" },
  });
  const [code] = (await once(gatsby, "exit")) as [number | null];
  gatsby = undefined;
  if (code !== 0) throw new Error(`${failure} The reason is above.${adviseOnFolder()}`);
}
