import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { Command, Option } from "commander";
import { currentAddress } from "../node/address";
import { DEMO_DIR } from "../node/settings";
import { DEFAULT_PORT, listeningProblem, parsePort } from "../host/listening";
import { serveSite, type SiteServer } from "../host/server";
import { runCommand } from "./run-command";
import { stopWithNpm } from "./stop-with-npm";

interface Options {
  demo?: boolean;
  build: boolean;
  host?: string;
}

const ROOT = path.resolve("public");

let gatsby: ChildProcess | undefined;

/** Ends the build first, if one is running, so that nothing writes to public/ once the prompt is back. */
function stop(exitCodeIfBuilding: number): void {
  if (!gatsby) process.exit(0);
  gatsby.once("exit", () => process.exit(exitCodeIfBuilding)).kill();
}

/** Gatsby looks for its TypeScript files with a glob that begins with the folder's path, unescaped. */
function folderAdvice(): string {
  if (!/[(|]|\{.*,.*\}/.test(process.cwd())) return "";
  return `\nGatsby cannot build in a folder whose path has brackets or a "|": ${process.cwd()}\nRename or move the folder, and try again.`;
}

async function build(): Promise<void> {
  gatsby = spawn(process.execPath, [require.resolve("gatsby/cli.js"), "build", "--prefix-paths"], {
    stdio: "inherit",
    env: { ...process.env, GATSBY_TELEMETRY_DISABLED: "1" },
  });
  const [code] = (await once(gatsby, "exit")) as [number | null];
  gatsby = undefined;
  if (code !== 0)
    throw new Error(`The build failed, so nothing is served. The reason is above.${folderAdvice()}`);
}

async function start(options: Options): Promise<void> {
  if (options.demo) process.env.CONTENT_DIR = DEMO_DIR;
  const port = parsePort(process.env.PORT);
  const host = options.host?.trim();
  const serve = (): Promise<SiteServer> =>
    serveSite({ root: ROOT, pathPrefix: currentAddress().pathPrefix, port, host }).catch(
      (error: NodeJS.ErrnoException) => {
        throw new Error(listeningProblem(error, port, host));
      },
    );

  if (options.build) {
    // A busy port is worth knowing about before the wait for the build.
    await (await serve()).close();
    await build();
  }
  if (!existsSync(path.join(ROOT, "index.html"))) {
    throw new Error('There is no built site in public/. Run "npm start" to build and serve it.');
  }
  const { url } = await serve();
  console.log(`\nThe site is at ${url}/\nPress Ctrl+C to stop.`);
}

process.on("SIGINT", () => stop(130));
process.on("SIGTERM", () => stop(143));
stopWithNpm(() => stop(143));

const command = new Command("npm start --")
  .description(`Builds the site and serves it as a host would, on port ${DEFAULT_PORT} or PORT.`)
  .option("--demo", `use the content in ${DEMO_DIR}`)
  .option("--no-build", "serve public/ as it is")
  .addOption(new Option("--host <address>", "listen there; 0.0.0.0 lets other devices connect").env("HOST"));

runCommand(command.action(start));
