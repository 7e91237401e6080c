// The work of the files in .github/workflows/. A site cannot renew those by itself, so all that may need a fix is here.
// They name these subcommands, and those names must stay.
import fs from "node:fs";
import { Command } from "commander";
import { checkContent } from "../content/check";
import type { Content } from "../content/content";
import { ProblemList } from "../content/problem";
import { readJsonFile } from "../content/read/json-file";
import { parseFolder } from "../content/read/parse-folder";
import { formatAnnotations, formatReport } from "../content/report";
import { getErrorMessage } from "../content/wording";
import { listUndrawableTexts } from "../node/output/page-files";
import { checkOptionsOnDisk } from "../node/disk/check-options";
import { diskFolder } from "../node/disk/disk-folder";
import { contentDir } from "../node/settings";
import { enterBuildFolder } from "./build-folder";
import { detectSiteKind, runProgram } from "./own-package";
import { runCommand } from "./run-command";
import { runGatsby, stopOnSignals } from "./run-gatsby";
import { openStore, turnOnEditor } from "./saving";
import { upgradeSite } from "./site/upgrade-site";

const { GH_TOKEN: token } = process.env;
// Gatsby, npm and the packages that they run have no use for the token.
delete process.env.GH_TOKEN;

function getSetting(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. This command runs only in a workflow on GitHub.`);
  return value;
}

const runGit = async (...words: string[]): Promise<string> => (await runProgram("git", words)).trim();

/** Asks GitHub about this repository or, with a `body`, tells it something. */
function callApi(route: string, body?: object): Promise<Response> {
  return fetch(`${getSetting("GITHUB_API_URL")}/repos/${getSetting("GITHUB_REPOSITORY")}${route}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${token}`, Accept: "application/vnd.github+json" },
    body: body && JSON.stringify(body),
  });
}

/** The branch that is published is the one that the editor saves to. */
function readPublishedBranch(): string {
  const site = readJsonFile(diskFolder(contentDir()), "site.json", "site", new ProblemList()).valid;
  return site?.editor?.branch ?? "main";
}

/** The site's address, if this run is to publish it on GitHub Pages. */
async function findAddress(): Promise<string | undefined> {
  if (getSetting("GITHUB_EVENT_NAME") === "pull_request") return undefined;
  const branch = readPublishedBranch();
  if (getSetting("GITHUB_REF_NAME") !== branch) {
    console.log(`::notice title=Not published::The site is published from the branch ${branch}.`);
    return undefined;
  }
  const response = await callApi("/pages");
  // Any failure but "not found" fails the run: a site that should have been published must not look as if it was.
  if (!response.ok && response.status !== 404)
    throw new Error(
      `GitHub answered ${response.status} when it was asked for the site's address. Run this again.`,
    );
  const pages = (await response.json()) as { build_type?: string; html_url?: string };
  if (pages.build_type === "workflow") return pages.html_url;
  console.log(
    "::notice title=Not published::To publish on GitHub Pages, choose GitHub Actions under Settings > Pages > Source.",
  );
  return undefined;
}

/** GitHub's runner has no font for Chinese or Bengali, for example. They are large, so only a site that needs them waits. */
async function installMissingFonts(content: Content): Promise<void> {
  const texts = await listUndrawableTexts(content);
  if (texts.length === 0) return;
  const isEastAsian = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u.test(texts.join(""));
  const fonts = `fonts-noto-core${isEastAsian ? " fonts-noto-cjk" : ""}`;
  console.log(`Installing ${fonts} for the share cards…`);
  const script = `apt-get update -qq; apt-get install -qq --yes --no-install-recommends ${fonts}`;
  await runProgram("sudo", ["sh", "-c", script]).catch((error: unknown) =>
    console.log(`::warning title=No fonts for the share cards::${getErrorMessage(error)}`),
  );
}

async function checkAndBuild(): Promise<void> {
  stopOnSignals();
  const address = await findAddress();
  process.env.SITE_URL = address ?? "";
  const dir = contentDir();
  const folder = diskFolder(dir);
  const result = await checkContent(folder, checkOptionsOnDisk(dir));
  console.log(formatAnnotations(result.problems, dir, getSetting("GITHUB_WORKSPACE")));
  console.log(formatReport(result, folder.name));
  if (!result.content) throw new Error("The content has errors, so the live site stays as it is.");
  await installMissingFonts(result.content);
  enterBuildFolder();
  await runGatsby(["build", "--prefix-paths"], "The build failed, so the live site stays as it is.");
  if (address) fs.appendFileSync(getSetting("GITHUB_OUTPUT"), `address=${address}\n`);
}

async function commit(message: string, author: string, authorId: string): Promise<void> {
  const email = `${authorId}+${author}@users.noreply.github.com`;
  const identity = ["-c", `user.name=${author}`, "-c", `user.email=${email}`];
  // Without the last flag, Git would drop the headings of a changelog as comments.
  await runGit(...identity, "commit", "--allow-empty", "--message", message, "--cleanup=whitespace");
}

/** Commits what has changed in the name of whoever started the workflow, and pushes it. */
async function pushChanges(message: string, paths: string): Promise<void> {
  await runGit("add", "--all", "--", paths);
  if (!(await runGit("diff", "--cached", "--name-only"))) return;
  const [author, branch] = [getSetting("GITHUB_ACTOR"), getSetting("GITHUB_REF_NAME")];
  await commit(message, author, getSetting("GITHUB_ACTOR_ID"));
  // An editor may have saved something while this ran.
  const email = await runGit("log", "-1", "--format=%ae");
  await runGit(
    "-c",
    `user.name=${author}`,
    "-c",
    `user.email=${email}`,
    "pull",
    "--rebase",
    "origin",
    branch,
  );
  await runGit("push", "origin", `HEAD:refs/heads/${branch}`);
}

/** A push with the workflow's own token starts no other workflow, so this one is started by name. */
async function startPublishing(branch: string): Promise<void> {
  const response = await callApi("/actions/workflows/publish.yml/dispatches", { ref: branch });
  if (!response.ok)
    throw new Error(`GitHub answered ${response.status} when "Check and publish" was started.`);
}

async function turnOn(): Promise<void> {
  const branch = getSetting("GITHUB_REF_NAME");
  await turnOnEditor(await openStore(contentDir()), getSetting("GITHUB_REPOSITORY"), branch);
  await pushChanges("Turned on the editor", contentDir());
  await startPublishing(branch);
}

function listWaitingPosts(now: Date): string[] {
  const { pages } = parseFolder(diskFolder(contentDir()), { staticFiles: new Map(), now }, new ProblemList());
  return pages.filter(({ isWaiting }) => isWaiting).map(({ file }) => file);
}

/** GitHub Pages may ignore a second deployment of one commit, so a post that has fallen due gets an empty one. */
async function publishDuePosts(): Promise<void> {
  const branch = readPublishedBranch();
  await runGit("fetch", "--depth", "1", "origin", branch);
  await runGit("checkout", "--detach", "FETCH_HEAD");
  const stillWaiting = listWaitingPosts(new Date());
  const lastCommitAt = new Date(await runGit("log", "-1", "--format=%cI"));
  const due = listWaitingPosts(lastCommitAt).filter((file) => !stillWaiting.includes(file));
  if (due.length > 0) {
    await commit(
      `Publish the posts that have fallen due\n\n${due.join("\n")}`,
      "github-actions[bot]",
      "41898282",
    );
    await runGit("push", "origin", `HEAD:refs/heads/${branch}`).catch(() =>
      console.log(
        `::warning title=No new commit::${branch} is protected or has just changed, so a post may wait for the next change.`,
      ),
    );
  }
  await startPublishing(branch);
}

/** A whole copy has no record of where it came from, but GitHub knows what it was forked or generated from. */
async function findOriginal(): Promise<string | undefined> {
  if (detectSiteKind(process.cwd()) !== "whole copy") return undefined;
  const repository = (await (await callApi("")).json()) as Record<string, { clone_url: string } | undefined>;
  return (repository.parent ?? repository.template_repository)?.clone_url;
}

async function upgrade(): Promise<void> {
  // A site made from a clone over SSH names its source that way, and GitHub's runner has no SSH key.
  for (const start of ["git@github.com:", "ssh://git@github.com/"]) {
    const count = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    process.env[`GIT_CONFIG_KEY_${count}`] =
      `url.${process.env.GITHUB_SERVER_URL ?? "https://github.com"}/.insteadOf`;
    process.env[`GIT_CONFIG_VALUE_${count}`] = start;
    process.env.GIT_CONFIG_COUNT = String(count + 1);
  }
  const source = process.env.SOURCE?.trim() || undefined;
  const report = await upgradeSite({
    source,
    defaultSource: source ? undefined : await findOriginal(),
    keepsWorkflows: true,
  });
  console.log(report);
  fs.appendFileSync(getSetting("GITHUB_STEP_SUMMARY"), `${report}\n`);
  if (/^Replace \S+ by hand/m.test(report))
    console.log("::warning title=A file must be replaced by hand::The summary of this run says which.");
  await pushChanges(report, ".");
  await startPublishing(getSetting("GITHUB_REF_NAME"));
}

const command = new Command("npm run workflow --").description("Does the work of a GitHub workflow.");
command.command("build").description("Check and publish").action(checkAndBuild);
command.command("turn-on-editor").description("Turn on the editor").action(turnOn);
command.command("publish-due-posts").description("Publish twice a day").action(publishDuePosts);
command.command("upgrade").description("Update the site").action(upgrade);
runCommand(command);
