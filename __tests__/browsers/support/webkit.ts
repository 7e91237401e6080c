import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type Driver, findProgram } from "./driver";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function virtualScreen(started: ChildProcess[]) {
  const options = ["-displayfd", "1", "-screen", "0", "1600x1100x24", "-nolisten", "tcp"];
  const screen = spawn(findProgram(["Xvfb"], "XVFB_PATH", "xvfb"), options, {
    stdio: ["ignore", "pipe", "ignore"],
  });
  started.push(screen);
  return `:${String(await once(screen.stdout, "data")).trim()}`;
}

async function command(url: string, body?: object, method = body ? "POST" : "GET") {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message} (${JSON.stringify(body)})`);
  return value;
}

async function newSession(started: ChildProcess[]) {
  const program = findProgram(["WebKitWebDriver"], "WEBKIT_DRIVER_PATH", "webkit2gtk-driver");
  const env = { ...process.env, DISPLAY: await virtualScreen(started), GDK_BACKEND: "x11" };
  const port = await freePort();
  started.push(spawn(program, [`--port=${port}`], { env, stdio: "ignore" }));
  const server = `http://127.0.0.1:${port}`;
  for (let tries = 0; tries < 100 && !(await command(`${server}/status`).catch(() => false)); tries++)
    await sleep(100);
  const { sessionId } = await command(`${server}/session`, { capabilities: {} });
  return `${server}/session/${sessionId}`;
}

/** WebKitGTK, Safari's engine as Linux has it, over WebDriver. */
export async function webkit(): Promise<Driver> {
  const started: ChildProcess[] = [];
  const stop = () => started.forEach((child) => child.kill());
  const session = await newSession(started).catch((error) => {
    stop();
    throw error;
  });
  async function element(selector: string) {
    const found = await command(`${session}/element`, { using: "css selector", value: selector });
    return `${session}/element/${Object.values(found)[0]}`;
  }
  return {
    async open(url, size) {
      await command(`${session}/window/rect`, size);
      await command(`${session}/url`, { url });
    },
    read: (expression) => command(`${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
    click: async (selector) => command(`${await element(selector)}/click`, {}),
    type: async (selector, text) => command(`${await element(selector)}/value`, { text }),
    close: () => command(session, undefined, "DELETE").finally(stop),
  };
}
