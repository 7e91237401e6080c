// A site that was made from a Git URL, taken through each workflow's own steps in the order of the manual.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { version } from "../../package.json";
import { serveSite } from "../../src/host/server";
import { BROWSER_FLAGS, findQuickestBrowser } from "../../tools/browser";
import { COMMIT, copyProject, FakeGitHub, REPOSITORY } from "../../tools/fake-github";
import { PROJECT_ROOT } from "../../tools/workspace";
import { GitHub, TOKEN } from "../fixtures/github-stand-in";
import { temporaryFolder } from "../unit/host/temporary-folder";
import { CONGRESS, LIMA, read, sh, writeFakeRelease } from "./support";

const home = temporaryFolder();
const [site, source] = [path.join(home, "site"), path.join(home, "source")];
const github = new FakeGitHub(path.join(home, "github"));
const SCHEDULE = "Title,Day,Start,End,Room\nCounting llamas,2030-05-10,09:00,09:45,Hall\n";

const saveAndPush = (script: string) =>
  sh(`git pull -q origin main; ${script}; ${COMMIT}; git push -q origin main`, site);

beforeAll(async () => {
  await github.start();
  await copyProject(PROJECT_ROOT, source);
  await sh(`${CONGRESS} new-site site ${LIMA} --from "git+${pathToFileURL(source)}"`, home);
  fs.writeFileSync(path.join(home, "talks.csv"), SCHEDULE);
  // Our lockfile spares npm the choice of every version, which tarball.test.ts has it make.
  await sh(
    `cp ../source/package-lock.json .; npm install --package-lock-only; ${CONGRESS} import schedule ../talks.csv --replace
     git init -qb main; git lfs install --local; git lfs track "static/*.pdf"; echo "A large file" >static/large.pdf
     git remote add origin "${pathToFileURL(github.origin)}"; ${COMMIT}; git push -q origin main`,
    site,
  );
});

test("Turn on the editor commits the setting and starts the publishing", async () => {
  await github.run("editor.yml");
  const { editor } = JSON.parse(await sh("git show main:data/site.json", github.origin));
  expect(editor).toEqual({ repo: REPOSITORY });
  expect(github.dispatched.splice(0)).toEqual(["publish.yml main"]);
});

test("Check and publish gives Pages the whole site, with files from LFS and dotfiles", async () => {
  await github.run("publish.yml");
  expect(read(github.pagesDir, "schedule/index.html")).toContain("Counting llamas");
  expect(read(github.pagesDir, "index.html")).toContain('href="https://lima.example.org/congress/"');
  expect(read(github.pagesDir, "large.pdf")).toBe("A large file\n");
  expect(read(github.pagesDir, ".nojekyll")).toBe("");
});

test("the published editor works under the sub-path, and leads to the update", async () => {
  const api = new GitHub();
  await api.start();
  await sh("git pull -q origin main", site);
  const files = (await sh("git ls-files data", site)).trim().split("\n");
  api.reset(Object.fromEntries(files.map((file) => [file, read(site, file)])));
  // The editor was built to ask the API of the workflows, which knows nothing of a repository's files.
  const page = path.join(github.pagesDir, "admin/index.html");
  fs.writeFileSync(page, read(page).replaceAll(github.describeRun().GITHUB_API_URL, api.url));
  const server = await serveSite({ root: github.pagesDir, pathPrefix: "/congress" });
  const browser = await chromium.launch({ executablePath: await findQuickestBrowser(), args: BROWSER_FLAGS });
  try {
    const tab = await browser.newPage();
    await tab.goto(`${server.url}/admin/`);
    await tab.getByLabel("GitHub token").fill(TOKEN);
    await tab.getByRole("button", { name: "Sign in" }).click();
    await tab.getByRole("heading", { name: "Lima Data Days 2030", level: 1 }).waitFor();
    expect(await tab.getByText("This site runs version").textContent()).toContain(version);
    expect(await tab.getByRole("link", { name: "Update the site" }).getAttribute("href")).toBe(
      `https://github.com/${REPOSITORY}/actions/workflows/upgrade.yml`,
    );
  } finally {
    await Promise.all([browser.close(), server.close(), api.stop()]);
  }
});

test("after one edit, Check and publish installs nothing and publishes the edit", async () => {
  await saveAndPush("sed -i 's/Counting llamas/Counting alpacas/' data/2030/schedule.json");
  const { steps } = await github.run("publish.yml");
  expect(steps.filter((step) => step.startsWith("npm"))).toEqual(["npm run workflow -- build"]);
  expect(read(github.pagesDir, "schedule/index.html")).toContain("Counting alpacas");
});

test("Publish twice a day starts the publishing", async () => {
  await github.run("publish-daily.yml");
  expect(github.dispatched.splice(0)).toEqual(["publish.yml main"]);
});

test("Update the site commits the newest tag of its source, and names the workflow that it may not change", async () => {
  await sh("git rm -qr .", source);
  writeFakeRelease("99.0.0", {}, source);
  await sh(`${COMMIT}; git tag v99.0.0`, source);
  const { summary } = await github.run("upgrade.yml");
  expect(summary).toContain("News of 99.0.0.");
  expect(summary).toContain("Replace .github/workflows/publish.yml by hand");
  const commit = await sh("git show --name-status --no-renames --format=%s main", github.origin);
  expect(commit.replace(/-\w{8}\.tgz/g, "").split(/\n+/)).toEqual([
    `Updated the site from version ${version} to 99.0.0`,
    "M\tpackage-lock.json",
    "M\tpackage.json",
    `D\tvendor/icai-website-${version}`,
    "A\tvendor/icai-website-99.0.0",
    "",
  ]);
  expect(github.dispatched.splice(0)).toEqual(["publish.yml main"]);
});
