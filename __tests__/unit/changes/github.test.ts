import { save } from "../../../src/changes/save";
import { GitHubRepository } from "../../../src/changes/github/repository";
import { GitHubApi } from "../../../src/changes/github/api";
import { GitHub, refusal, REPO, TOKEN } from "../../fixtures/github-stand-in";
import { EVENT, SITE } from "../content/content-folder";
import { editing } from "../editor/editing";

const SPEAKERS = '[\n  { "id": "ada", "name": "Ada", "title": "Dr" }\n]';
const github = new GitHub();
beforeAll(() => github.start());
afterAll(() => github.stop());

function open() {
  github.reset({
    "README.md": "Not content",
    "data/site.json": JSON.stringify(SITE),
    "data/2030/event.json": JSON.stringify(EVENT),
    "data/2030/speakers.json": SPEAKERS,
  });
  return editing(
    new GitHubRepository(new GitHubApi({ api: github.url, repo: REPO, branch: "main" }, () => TOKEN), "data"),
  );
}

const speakers = () => String(github.files.get("data/2030/speakers.json"));
const photos = (amount: number, drop: string, size = 1) =>
  Array.from({ length: amount }, (_, at) => ({
    file: `2030/gallery/${drop}-${at}.jpg`,
    kind: "file" as const,
    wanted: `${drop} ${at}`.padEnd(size),
  }));

test("two drops of 50 photos and one of 600 all fit in a minute's writes, each as one commit, with progress", async () => {
  const { store } = await open();
  const progress: number[] = [];
  for (const [amount, drop] of [
    [50, "a"],
    [50, "b"],
    [600, "c"],
  ] as const) {
    progress.length = 0;
    await save(store, {
      message: drop,
      plan: () => photos(amount, drop),
      onProgress: (done) => progress.push(done),
    });
  }
  expect([github.log, github.files.size, github.branches.size]).toEqual([["a", "b", "c"], 704, 0]);
  expect(String(github.files.get("data/2030/gallery/c-599.jpg"))).toBe("c 599");
  expect(progress).toEqual(Array.from({ length: 13 }, (_, at) => at * 50));
});

test("large photos go in requests that GitHub takes, and a save that broke off goes on where it stopped", async () => {
  const { store } = await open();
  const request = { message: "Add", plan: () => photos(7, "a", 5 * 1024 * 1024) };
  const batches = () => github.received.filter((line) => line.startsWith("/graphql")).length;
  github.intercept = () => (batches() === 2 ? refusal(502, "Bad Gateway") : undefined);
  await expect(save(store, request)).rejects.toThrow("GitHub is having trouble");
  expect(github.log).toEqual([]);
  github.intercept = () => undefined;
  github.received = [];
  await save(store, request);
  expect([github.log, github.received.filter((line) => line.length > 1e6).length]).toEqual([["Add"], 5]);
});

test("a file over GitHub's ceiling is refused before anything is sent", async () => {
  const { store } = await open();
  const plan = () => [
    { kind: "file" as const, file: "2030/files/talk.mp4", wanted: new Uint8Array(41 * 1024 * 1024) },
  ];
  await expect(save(store, { message: "Add", plan })).rejects.toThrow(
    '"talk.mp4" is 41 MB, and GitHub takes 38 MB at most',
  );
  expect(github.writes).toBe(0);
});

test.each([
  [
    "GET",
    refusal(403, "API rate limit exceeded", {
      "X-RateLimit-Remaining": "0",
      "X-RateLimit-Reset": String(Date.now() / 1000 + 3600),
    }),
    "Wait 60 minutes",
  ],
  ["POST", refusal(429, "Slow down", { "Retry-After": "300" }), "Wait 5 minutes"],
  ["POST", refusal(403, "You have exceeded a secondary rate limit"), "Wait a minute"],
  ["PATCH", refusal(422, "Protected branch update failed"), "ask the repository's owner"],
])("a refusal of %s says what to do (%#)", async (refused, answer, advice) => {
  const { saveForm } = await open();
  github.intercept = (method) => (method === refused ? answer : undefined);
  await expect(saveForm("speakers/ada", { name: "Ada L" })).rejects.toThrow(advice);
});

test("a commit that gets in first is kept, and a lost answer does not double an entry", async () => {
  const mine = (await open()).form("speakers/new");
  let updates = 0;
  github.treeLimit = 3;
  github.intercept = (method) => {
    if (method === "PATCH" && ++updates === 1)
      github.push({ "data/2030/speakers.json": SPEAKERS.replace("Dr", "Dean") });
    return updates > 1 ? "drop" : undefined;
  };
  await expect(mine.save({ id: "cy", name: "Cy" })).rejects.toThrow("GitHub cannot be reached");
  github.intercept = () => undefined;
  await mine.save({ id: "cy", name: "Cy" });
  expect(github.log).toEqual(["Another editor's change", "Added the speaker 'Cy'"]);
  expect(JSON.parse(speakers())).toEqual([
    { id: "ada", name: "Ada", title: "Dean" },
    { id: "cy", name: "Cy" },
  ]);
  expect(String(github.files.get("README.md"))).toBe("Not content");
});

test("the history has the commits to the content, and one that was made by hand can be undone", async () => {
  const { saveForm, undo, log } = await open();
  github.push({ "data/2030/speakers.json": SPEAKERS.replace("Dr", "Dean") }, "Promote Ada\n\nAt last.");
  github.push({ "README.md": "Code" });
  await saveForm("speakers/ada", { name: "Ada L" });
  expect(await log()).toEqual(["Start", "Promote Ada", "Renamed 'Ada' to 'Ada L'"]);
  await undo("Promote");
  expect(speakers()).toBe(SPEAKERS.replace('"Ada"', '"Ada L"'));
  await expect(undo("Start")).rejects.toThrow("where the site began");
});

test("a save shows its own text although GitHub fails just after the commit", async () => {
  const { saveForm, edition } = await open();
  const before = github.head;
  github.intercept = () => (github.head === before ? undefined : refusal(502, "Bad Gateway"));
  await saveForm("speakers/ada", { name: "Ada L" });
  expect(edition().getCollection("speakers").entries()).toMatchObject([{ name: "Ada L" }]);
  github.intercept = () => undefined;
  await saveForm("speakers/ada", { title: "Dean" });
  expect(JSON.parse(speakers())).toEqual([{ id: "ada", name: "Ada L", title: "Dean" }]);
});
