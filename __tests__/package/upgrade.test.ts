import fs from "node:fs";
import path from "node:path";
import { version } from "../../package.json";
import { FORMAT } from "../../src/content/model/fields";
import { COMMIT, copyProject } from "../../tools/fake-github";
import { PROJECT_ROOT } from "../../tools/workspace";
import { temporaryFolder, writeFiles } from "../unit/host/temporary-folder";
import { CONGRESS, LIMA, pack, read, sh, writeFakeRelease } from "./support";

/** The release from before there was a package. These tests need the repository's history. */
const RELEASE_1 = "cdcce45";

const upgrade = (site: string, source = "", env = {}) =>
  sh(`${CONGRESS} upgrade ${source && `"${source}"`}`, site, env);

const listChanges = (site: string) => sh("git status --porcelain", site);

describe("a whole copy", () => {
  let tarball: string;
  beforeAll(async () => void (tarball = await pack()));

  /** Like a copy from the template, it shares no commit with us. */
  async function copyRelease(script: string) {
    const site = temporaryFolder();
    await sh(
      `git -C "${PROJECT_ROOT}" archive ${RELEASE_1} | tar -x; ${script}; git init -qb main; ${COMMIT}`,
      site,
    );
    return site;
  }

  test("becomes a small site, with its content migrated and its own files kept", async () => {
    const page =
      'import { PageBand } from "../components/layout/page-band"; export default () => <PageBand title="Ours" />;';
    const site = await copyRelease(
      `echo '${page}' >src/pages/ours.tsx; echo Ours >static/ours.txt; echo Ours >README.md; echo Ours >docs/minutes.md
       sed -i '/"format"/d' data/site.json`,
    );
    expect(await upgrade(site, tarball)).toContain(`Updated the site from version 1.0.0 to ${version}`);
    await sh(COMMIT, site);
    const files = (await sh("git ls-files . ':!data'", site)).replace(/-\w{8}\.tgz/, "");
    expect(files.trim().split("\n")).toEqual([
      ".gitattributes",
      ...["editor", "publish-daily", "publish", "upgrade"].map((name) => `.github/workflows/${name}.yml`),
      ...[".gitignore", ".nvmrc", ".vscode/settings.json", "README.md", "docs/minutes.md", "netlify.toml"],
      ...["package-lock.json", "package.json", "src/pages/ours.tsx", "static/.nojekyll", "static/ours.txt"],
      `vendor/icai-website-${version}`,
    ]);
    expect(read(site, "README.md")).toBe("Ours\n");
    expect(read(site, ".github/workflows/publish.yml")).toBe(
      read(PROJECT_ROOT, ".github/workflows/publish.yml"),
    );
    expect(await sh("git diff --numstat HEAD~ -- data", site)).toMatch(/^\d\t\d\tdata\/site.json\n$/);
    expect(JSON.parse(read(site, "data/site.json")).format).toBe(FORMAT);
    expect(await sh("npm run check", site)).toContain("0 errors");
  });

  test("names each file of ours that was changed, and stops", async () => {
    const site = await copyRelease(
      "echo >>src/styles/theme.css; echo >>gatsby-config.ts; rm src/pages/404.tsx",
    );
    await expect(upgrade(site, tarball)).rejects.toThrow(
      "changes:\n  gatsby-config.ts\n  src/styles/theme.css\n  src/pages/404.tsx (deleted)\nPut",
    );
    expect(await listChanges(site)).toBe("");
  });

  test("is refused if it is the package's own repository, but not once it is another congress's", async () => {
    const [ours, site] = [temporaryFolder(), temporaryFolder()];
    await copyProject(PROJECT_ROOT, ours);
    await sh(`git clone -q "${ours}" .`, site);
    await expect(upgrade(site, ours)).rejects.toThrow("the package's own repository");
    await sh(`${CONGRESS} new-congress ${LIMA} --replace; ${COMMIT}`, site);
    // Only our history says that the fork's files are ours, since the new version has none of them.
    await sh("git rm -qr .", ours);
    await sh(COMMIT, writeFakeRelease("99.0.0", {}, ours));
    fs.symlinkSync(path.join(PROJECT_ROOT, "node_modules"), path.join(site, "node_modules"));
    await sh(`echo node_modules >>.git/info/exclude; npm run upgrade -- "${ours}"`, site);
    expect(["data", "src", "__tests__"].filter((name) => fs.existsSync(path.join(site, name)))).toEqual([
      "data",
    ]);
  });
});

describe("a site that holds only its content", () => {
  let [site, source] = ["", ""];
  const installed = () => JSON.parse(read(site, "node_modules/icai-website/package.json")).version;
  const release = (next: string, files = {}) =>
    sh(`${COMMIT}; git tag v${next}`, writeFakeRelease(next, files, source));

  beforeEach(async () => {
    [site, source] = [temporaryFolder(), temporaryFolder()];
    await sh("git init -qb main", source);
    await release("2.9.0");
    await sh(
      `${CONGRESS} new-site . ${LIMA} --from "${source}"; npm install; git init -qb main; ${COMMIT}`,
      site,
    );
  });

  test("takes the highest tag of where it came from, tells what is new, and then has nothing to do", async () => {
    await release("2.10.0");
    await sh(COMMIT, writeFakeRelease("3.0.0", {}, source));
    const report = await upgrade(site);
    expect(report).toContain("from version 2.9.0 to 2.10.0\n\n## 2.10.0\n\nNews of 2.10.0.");
    expect(report).not.toContain("Old news");
    expect(installed()).toBe("2.10.0");
    expect(JSON.parse(read(site, "package.json")).overrides).toEqual({ pinned: "2.10.0" });
    expect(read(site, ".github/workflows/publish.yml")).toContain("2.10.0");
    await sh(`${COMMIT}; npm ci`, site);
    expect(await upgrade(site)).toContain("none newer");
    expect(await listChanges(site)).toBe("");
  });

  test("that was made from a commit after the newest tag is not taken back to that tag", async () => {
    await sh(`echo Later >later.txt; ${COMMIT}`, source);
    await upgrade(site, `${source}#main`);
    await sh(COMMIT, site);
    expect(await upgrade(site)).toContain("none newer");
    expect(read(site, "node_modules/icai-website/later.txt")).toBe("Later\n");
  });

  test("whose source is an SSH address of GitHub is updated by the workflow, which has no key", async () => {
    await release("2.10.0");
    const server = temporaryFolder();
    await sh(`git clone -q --bare "${source}" ours/code.git`, server);
    await sh(`npm pkg set congress.source=git@github.com:ours/code.git; ${COMMIT}`, site);
    const summary = path.join(server, "summary");
    const env = {
      GITHUB_SERVER_URL: `file://${server}`,
      GITHUB_STEP_SUMMARY: summary,
      GIT_SSH_COMMAND: "false",
    };
    // The push that follows needs a whole GitHub, which workflows.test.ts has.
    await expect(sh(`${CONGRESS} workflow upgrade`, site, { ...env, GITHUB_ACTOR: "" })).rejects.toThrow(
      "GITHUB_ACTOR is not set",
    );
    expect(read(summary)).toContain("from version 2.9.0 to 2.10.0");
  });

  test("keeps a workflow that it has changed, and says so", async () => {
    await sh(`echo "# Ours" >>.github/workflows/publish.yml; ${COMMIT}`, site);
    await release("2.10.0");
    expect(await upgrade(site)).toContain("Replace .github/workflows/publish.yml by hand");
    expect(read(site, ".github/workflows/publish.yml")).toContain("# Ours");
  });

  test.each(["install", "migrate", "build"])("is as it was if the new version fails to %s", async (step) => {
    const broken = { name: "icai-website", version: "2.10.0", dependencies: { lost: "file:lost.tgz" } };
    await release("2.10.0", step === "install" ? { "package.json": JSON.stringify(broken) } : {});
    await expect(upgrade(site, "", { FAILS_AT: step })).rejects.toThrow("The site is as it was.");
    expect([await listChanges(site), installed()]).toEqual(["", "2.9.0"]);
  });

  test("refuses uncommitted work, and a source that is not the package", async () => {
    const other = await pack(
      writeFakeRelease("3.0.0", { "package.json": '{"name":"other","version":"3.0.0"}' }),
    );
    await expect(upgrade(site, other)).rejects.toThrow("It is not icai-website");
    writeFiles(site, { "static/new.txt": "" });
    await expect(upgrade(site)).rejects.toThrow("Commit your work first");
  });
});
