import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fingerprint } from "../../../../src/lib/editor";
import { contentFingerprint } from "../../../../src/node/admin/published";
import { contentFolder } from "../../content/content-folder";

test("a built site names its content as the repository does, where a filter such as Git LFS stores other bytes", async () => {
  const dir = contentFolder({ "2030/files/talk.mp4": "a video", ".gitattributes": "*.mp4 filter=pointer" });
  const git = (...args: string[]) => execFileSync("git", args, { cwd: dir, encoding: "utf8", stdio: "pipe" });
  git("init");
  git("config", "filter.pointer.clean", "git hash-object --stdin");
  git("add", ".");
  const stored = [...git("ls-files", "--stage").matchAll(/ (\w{40}) 0\t([^.].*)/g)];
  const inRepository = await fingerprint(
    new Map(stored.map(([, version, file]) => [file, { size: 0, version }])),
  );
  expect(await contentFingerprint(dir)).toBe(inRepository);

  fs.writeFileSync(path.join(dir, "2030/files/talk.mp4"), "another video");
  expect(await contentFingerprint(dir)).not.toBe(inRepository);
});
