import fs from "node:fs";
import path from "node:path";
import { scripts, version } from "../../../package.json";
import { COMMIT, FakeGitHub } from "../../../tools/fake-github";
import { CONGRESS, LIMA, pack, read, sh, writeFakeRelease } from "../../package/support";
import { temporaryFolder, writeFiles } from "../host/temporary-folder";

test("congress lists each command that has a script, and each of them starts", async () => {
  const listed = [...(await sh(`${CONGRESS} --help`, ".")).matchAll(/^ {2}(\S+)/gm)].map(([, name]) => name);
  expect(listed.sort()).toEqual(
    Object.keys(scripts)
      .filter((name) => scripts[name].includes("congress.js"))
      .sort(),
  );
  for (const name of listed)
    expect(await sh(`${CONGRESS} ${name} --help`, ".")).toContain(`Usage: congress ${name} `);
  await expect(sh(`${CONGRESS} chek`, ".")).rejects.toThrow('There is no command "chek".');
});

test("the changelog begins with the version that congress prints", async () => {
  expect(await sh(`${CONGRESS} --version`, ".")).toBe(`${version}\n`);
  expect(/^## (.*)/m.exec(read("CHANGELOG.md"))[1]).toBe(version);
});

test("new-site and clean leave a folder of other files alone, and a refused new-site leaves nothing", async () => {
  const dir = temporaryFolder({ "public/thesis.txt": "" });
  const from = `--from "${await pack(writeFakeRelease("2.0.0"))}"`;
  await expect(sh(`${CONGRESS} new-site . ${LIMA} ${from}`, dir)).rejects.toThrow("already holds files");
  await expect(sh(`${CONGRESS} new-site a/b ${LIMA} --time-zone Nowhere ${from}`, dir)).rejects.toThrow(
    "Nowhere",
  );
  await expect(sh(`${CONGRESS} clean`, dir)).rejects.toThrow("is no congress's site");
  expect(fs.readdirSync(dir, { recursive: true })).toEqual(["public", "public/thesis.txt"]);
});

describe("the workflows' commands", () => {
  async function createRepository(editor?: object, name = "Trial 2020") {
    const home = temporaryFolder({
      "site/data/site.json": JSON.stringify({ currentEdition: 2020, navigation: [], editor }),
      "site/data/2020/event.json": JSON.stringify({ name, timeZone: "UTC", days: ["2020-05-10"] }),
      "site/gatsby-config.ts": "",
      "fake-gatsby.cjs": `if (/gatsby.cli\\.js$/.test(process.argv[1])) { console.log("Built with the token", process.env.GH_TOKEN); process.exit(0); }`,
      "no-fonts.conf": "<fontconfig></fontconfig>",
      "bin/sudo": `#!/bin/sh\necho "$@" >"$(dirname "$0")/asked"`,
      output: "",
    });
    fs.chmodSync(path.join(home, "bin/sudo"), 0o755);
    const github = new FakeGitHub(home);
    await github.start();
    const site = path.join(home, "site");
    const run = (command: string, env = {}, cwd = site) =>
      sh(`${CONGRESS} workflow ${command}`, cwd, {
        ...github.describeRun(),
        GH_TOKEN: "pages:read,actions:write",
        NODE_OPTIONS: `--require "${home}/fake-gatsby.cjs"`,
        FONTCONFIG_FILE: path.join(home, "no-fonts.conf"),
        PATH: `${home}/bin:${process.env.PATH}`,
        ...env,
      });
    return { home, site, github, run };
  }

  const ON = [200, { build_type: "workflow", html_url: "https://example.org/site/" }];
  const LIVE = { repo: "owner/name", branch: "live" };

  test.each([
    ["Pages is on", ON, {}, undefined, true],
    ["Pages is off", [404, {}], {}, undefined, false],
    [
      "Pages publishes a branch",
      [200, { build_type: "legacy", html_url: "https://example.org/" }],
      {},
      undefined,
      false,
    ],
    ["it is a pull request", ON, { GITHUB_EVENT_NAME: "pull_request" }, undefined, false],
    ["the editor saves to this branch", ON, { GITHUB_REF_NAME: "live" }, LIVE, true],
    ["the editor saves to another branch", ON, {}, LIVE, false],
  ])("the site is built, and published or not, when %s", async (_, pages, env, editor, isPublished) => {
    const { home, github, run } = await createRepository(editor);
    github.pages = pages;
    expect(await run("build", env)).toContain("Built with the token undefined");
    expect(read(home, "output")).toBe(isPublished ? "address=https://example.org/site/\n" : "");
    expect(fs.readdirSync(path.join(home, "bin"))).toEqual(["sudo"]);
  });

  test("the run fails if Pages cannot be asked, or the content has an error", async () => {
    const { site, github, run } = await createRepository();
    writeFiles(site, { "data/2020/event.json": "{" });
    await expect(run("build")).rejects.toThrow(/::error file=\S*2020\/event.json/);
    github.pages = [502, {}];
    await expect(run("build")).rejects.toThrow("GitHub answered 502");
  });

  test.each([
    ["বাংলা সম্মেলন 2020", "fonts-noto-core"],
    ["数据大会 2020", "fonts-noto-core fonts-noto-cjk"],
  ])("a runner with no font for %s gets %s", async (name, fonts) => {
    const { home, run } = await createRepository(undefined, name);
    fs.symlinkSync(path.resolve("node_modules"), path.join(home, "node_modules"));
    await run("build");
    expect(read(home, "bin/asked")).toMatch(new RegExp(`apt-get install .*recommends ${fonts}\n$`));
  });

  test.each([
    ["2020-02-01", "main", 1],
    ["2020-02-01", "live", 1],
    ["2019-12-01", "main", 0],
    ["2999-01-01", "main", 0],
  ])(
    "twice a day, a post of %s that was saved to %s on 2020-01-01 gets %i new commits",
    async (day, branch, commits) => {
      const { home, site, github, run } = await createRepository({ repo: "a/b", branch });
      await sh(
        `git init -qb main; ${COMMIT}; git checkout -qB ${branch}; mkdir data/2020/news; echo "# News" >data/2020/news/${day}-news.md
       ${COMMIT}; git push -q --all "${github.origin}"`,
        site,
        { GIT_COMMITTER_DATE: "2020-01-01T12:00Z" },
      );
      for (const clone of ["first", "second"]) {
        await sh(`git clone -q --depth 1 "file://${github.origin}" ${clone}`, home);
        await run("publish-due-posts", {}, path.join(home, clone));
      }
      expect(github.dispatched).toEqual([`publish.yml ${branch}`, `publish.yml ${branch}`]);
      expect(await sh(`git rev-list --count ${branch}`, github.origin)).toBe(`${2 + commits}\n`);
    },
  );
});
