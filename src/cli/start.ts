import { existsSync } from "node:fs";
import path from "node:path";
import { Command, Option } from "commander";
import { currentAddress } from "../node/address";
import { DEMO_DIR } from "../node/settings";
import { DEFAULT_PORT, describeListenError, parsePort, serveSite, type SiteServer } from "../host/server";
import { enterBuildFolder } from "./build-folder";
import { runCommand } from "./run-command";
import { runGatsby, stopOnSignals } from "./run-gatsby";

interface Options {
  demo?: boolean;
  build: boolean;
  host?: string;
}

const ROOT = path.resolve("public");

async function start(options: Options): Promise<void> {
  if (options.build || options.demo) enterBuildFolder();
  if (options.demo) process.env.CONTENT_DIR = path.resolve(DEMO_DIR);
  const port = parsePort(process.env.PORT);
  const host = options.host?.trim();
  const serve = (): Promise<SiteServer> =>
    serveSite({ root: ROOT, pathPrefix: currentAddress().pathPrefix, port, host }).catch(
      (error: NodeJS.ErrnoException) => {
        throw new Error(describeListenError(error, port, host));
      },
    );

  if (options.build) {
    // A busy port is worth knowing about before the wait for the build.
    await (await serve()).close();
    await runGatsby(["build", "--prefix-paths"], "The build failed, so nothing is served.");
  }
  if (!existsSync(path.join(ROOT, "index.html"))) {
    throw new Error('There is no built site in public/. Run "npm start" to build and serve it.');
  }
  const { url } = await serve();
  console.log(`\nThe site is at ${url}/\nPress Ctrl+C to stop.`);
}

stopOnSignals();

const command = new Command("npm start --")
  .description(`Builds the site and serves it as a host would, on port ${DEFAULT_PORT} or PORT.`)
  .option("--demo", `use the content in ${DEMO_DIR}`)
  .option("--no-build", "serve public/ as it is")
  .addOption(new Option("--host <address>", "listen there; 0.0.0.0 lets other devices connect").env("HOST"));

runCommand(command.action(start));
