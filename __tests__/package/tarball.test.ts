import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { version } from "../../package.json";
import { cleanEnvironment } from "../../tools/fake-github";
import { temporaryFolder, writeFiles } from "../unit/host/temporary-folder";
import { CONGRESS, LIMA, pack, read, sh } from "./support";

const site = path.join(temporaryFolder(), "our site");
let tarball: string;

const OWN_PAGE = `
import { PageBand, PageBody, PageHead } from "icai-website";
export default function Travel() {
  return <><PageBand title="How to get here" /><PageBody><p className="mt-[77px]">By bus.</p></PageBody></>;
}
export const Head = () => <PageHead title="Travel" description="By bus." path="/travel/" />;`;

beforeAll(async () => {
  tarball = await pack();
  await sh(`${CONGRESS} new-site "our site" ${LIMA} --from "${tarball}"`, path.dirname(site));
  writeFiles(site, { "src/pages/travel.tsx": OWN_PAGE, "static/ours.txt": "Ours" });
  await sh("npm exec --yes --package npm@11 -- npm install", site);
});

/** Starts a script that serves something, and hands its address to `use`. */
async function withServer(script: string, use: (url: string) => Promise<void>) {
  const child = spawn("npm", ["run", script], {
    cwd: site,
    env: { ...cleanEnvironment(), PORT: "0" },
    detached: true,
  });
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (text) => {
        const [, found] = /is at (http\S+)\n/.exec((output += text)) ?? [];
        if (found) resolve(found);
      });
    child.on("close", () => reject(new Error(output)));
  });
  await use(url).finally(() => process.kill(-child.pid));
}

const get = async (url: string) => (await fetch(url)).text();

test("the package carries no tests, tools or content of ICAI's, and installs no tool of development", async () => {
  const files = (await sh(`tar -tzf "${tarball}"`, site)).split("\n");
  expect(files).toContain("package/src/cli/congress.js");
  expect(files.filter((file) => /^package\/(__tests__|tools|data|static|\.ci)\//.test(file))).toEqual([]);
  expect(Object.keys(JSON.parse(read(site, "package.json")).dependencies)).toEqual(["icai-website"]);
  const tools = ["jest", "tsx", "lighthouse", "playwright-core", "typescript-eslint"];
  expect(tools.filter((name) => fs.existsSync(path.join(site, "node_modules", name)))).toEqual([]);
  expect(await sh("node_modules/.bin/congress --version", site)).toBe(`${version}\n`);
});

test("npm start serves the site, with its own page in the layout and its static files", () =>
  withServer("start", async (url) => {
    expect(await get(url)).toContain("Lima Data Days 2030");
    expect(await get(`${url}ours.txt`)).toBe("Ours");
    const page = await get(`${url}travel/`);
    expect(page).toMatch(/<header[^]*How to get here[^]*<footer/);
    expect(page).toContain("margin-top:77px");
  }));

test("npm run edit serves the editor on the site's content", () =>
  withServer("edit", async (url) => {
    const page = (await get(url)).replaceAll("&quot;", '"');
    expect(page).toContain(`"version":"${version}","folder":"data"`);
    expect(page).toContain('["ours.txt",4]');
  }));

test("a file of the site's own cannot replace one of ours in silence", async () => {
  writeFiles(site, { "src/pages/404.tsx": OWN_PAGE });
  await expect(sh("npm run build", site)).rejects.toThrow("The package has a file src/pages/404.tsx too.");
});
