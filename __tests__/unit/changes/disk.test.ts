import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { toBytes } from "../../../src/content/folder";
import { diskFolder } from "../../../src/node/disk/disk-folder";
import { diskRepository } from "../../../src/node/disk/disk-repository";
import { killAfter } from "../../fixtures/kill";
import { checkOnDisk, contentFolder } from "../content/content-folder";

const OLD = { "a.txt": "0", "old/b.txt": "0" };
const NEW = { "a.txt": "1", "new/c.txt": "1" };
const CHANGES = { ...NEW, "old/b.txt": undefined };

async function commit(dir: string, files: Record<string, string | undefined>, base?) {
  const repository = diskRepository(dir);
  const changes = new Map(
    Object.entries(files).map(([file, text]) => [file, text && toBytes(text)] as const),
  );
  return repository.commit(base ?? (await repository.latest()), changes as never, "Changed");
}

function readTexts(dir: string) {
  const folder = diskFolder(dir);
  const files = folder.list().files.filter((file) => file.endsWith(".txt"));
  return Object.fromEntries(files.map((file) => [file, String(folder.read(file))]));
}

test("a kill at any moment leaves all of a save with its line of history, or none of it", async () => {
  const outcomes = new Set<number>();
  for (let [writes, isKilled] = [0, true]; isKilled; writes += 1) {
    const dir = contentFolder(OLD);
    isKilled = await killAfter(writes, () => commit(dir, CHANGES));
    const texts = readTexts(dir);
    const { length } = await diskRepository(dir).history();
    expect([writes, texts]).toEqual([writes, length === 1 ? NEW : OLD]);
    outcomes.add(length);

    await commit(dir, { "a.txt": "2" });
    expect(fs.readdirSync(dir).filter((name) => name.startsWith("."))).toEqual([]);
  }
  expect(outcomes).toEqual(new Set([0, 1]));
});

test("new-edition, really killed between two of its files, leaves a whole edition that passes the check", async () => {
  const dir = contentFolder();
  const killer = `import fs from "node:fs"; const rename = fs.renameSync;
    fs.renameSync = (from, to) => { rename(from, to); if (to.includes("2031")) process.kill(process.pid, "SIGKILL"); };`;
  const args = [
    "--import",
    `data:text/javascript,${encodeURIComponent(killer)}`,
    "--import",
    "tsx",
    "src/cli/new-edition.ts",
    "2031",
  ];
  const { signal } = spawnSync(process.execPath, args, { env: { ...process.env, CONTENT_DIR: dir } });
  expect([signal, fs.readdirSync(path.join(dir, "2031")).length]).toEqual(["SIGKILL", 1]);
  expect((await checkOnDisk(dir)).content.editions.map(({ year }) => year)).toEqual([2030, 2031]);
  expect(await diskRepository(dir).history()).toMatchObject([{ message: "Started the edition of 2031" }]);
});

test("a file that cannot take its place sends the others back", async () => {
  const dir = contentFolder(OLD);
  const rename = fs.renameSync;
  const spy = jest.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (String(to).endsWith("c.txt")) throw Object.assign(new Error(), { code: "EBUSY" });
    rename(from, to);
  });
  await expect(commit(dir, CHANGES)).rejects.toThrow(/c\.txt cannot be written \(EBUSY\)/);
  spy.mockRestore();
  expect([readTexts(dir), diskFolder(dir).list().folders, await diskRepository(dir).history()]).toEqual([
    OLD,
    ["2030", "old"],
    [],
  ]);
});

test("of two writers that started from the same content, one gets through and nothing of the other", async () => {
  const dir = contentFolder();
  const base = await diskRepository(dir).latest();
  const results = await Promise.all(["x.txt", "y.txt"].map((file) => commit(dir, { [file]: "1" }, base)));
  expect([results.filter(Boolean).length, Object.keys(readTexts(dir)).length]).toEqual([1, 1]);
});

test("a read-only file stops the whole save, and leaves nothing behind", async () => {
  const dir = contentFolder(OLD);
  fs.chmodSync(path.join(dir, "a.txt"), 0o444);
  const before = fs.readdirSync(dir, { recursive: true });
  await expect(commit(dir, CHANGES)).rejects.toThrow(/a.txt is read-only/);
  expect(fs.readdirSync(dir, { recursive: true })).toEqual(before);
});

test("nothing is read or written outside the folder", async () => {
  const inner = path.join(contentFolder({ "inner/site.json": { currentEdition: 2030 } }), "inner");
  expect(diskFolder(inner).read("../site.json")).toBeUndefined();
  await expect(commit(inner, { "../a.txt": "1" })).rejects.toThrow("Only files inside");
});
