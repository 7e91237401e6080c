import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

export interface Preview {
  url: string;
  isReady(): boolean;
  stop(): Promise<void>;
}

const GUARD = require.resolve("./own-pages-only.cjs");
const RESTART_DELAY = 10_000;

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Runs `gatsby develop` on a free port of this computer, and starts it again if it stops. */
export async function startPreview(): Promise<Preview> {
  const port = await freePort();
  const url = `http://localhost:${port}`;
  let gatsby: ChildProcess;
  let isReady = false;
  let restart: NodeJS.Timeout | undefined;

  function start(): void {
    gatsby = spawn(
      process.execPath,
      [require.resolve("gatsby/cli.js"), "develop", "--host", "localhost", "--port", String(port)],
      {
        stdio: ["ignore", "pipe", "inherit"],
        env: {
          ...process.env,
          GATSBY_TELEMETRY_DISABLED: "1",
          NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} --require ${JSON.stringify(GUARD)}`,
        },
      },
    );
    gatsby.stdout?.setEncoding("utf8").on("data", (text: string) => (isReady ||= text.includes(`:${port}`)));
    gatsby.once("exit", () => {
      isReady = false;
      restart = setTimeout(start, RESTART_DELAY);
    });
  }

  start();
  return {
    url,
    isReady: () => isReady,
    async stop() {
      clearTimeout(restart);
      if (gatsby.exitCode !== null || gatsby.signalCode !== null) return;
      gatsby.removeAllListeners("exit").kill();
      await once(gatsby, "exit");
    },
  };
}
