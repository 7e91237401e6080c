import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { COMMIT, copyProject, FakeGitHub, runScript } from "../../fake-github";
import { PROJECT_ROOT } from "../../workspace";
import { type Bench, progress } from "../bench";
import { median, type Row, runAlternately } from "../rows";
import { LIMITS } from "../targets";

/** The steps that published a site in version 1.0.0: a whole install each time, and commands compiled as they start. */
const PLAIN_WORKFLOW = `
jobs:
  build:
    steps:
      - { uses: actions/checkout, with: { fetch-depth: 0, lfs: true } }
      - run: npm ci --prefer-offline
      - run: node --import tsx src/cli/check.ts --github
      - uses: actions/cache
        with: { path: .cache public, key: "site-\${{ github.run_id }}", restore-keys: site- }
      - run: node_modules/.bin/gatsby build --prefix-paths
        env: { SITE_URL: "https://lima.example.org/congress/" }
      - { uses: actions/upload-pages-artifact, with: { path: public } }
      - uses: actions/deploy-pages
`;

function compare(measure: string, subject: string, [ours, plain]: [number[], number[]]): Row {
  return {
    measure,
    subject,
    unit: "ratio",
    target: LIMITS.waitToPlainTools,
    value: median(ours) / median(plain),
    note: `${median(ours).toFixed(2)} s ÷ ${median(plain).toFixed(2)} s`,
    readings: { ours, plain },
  };
}

/** Times `check` on the shipped content, alternating with the same command under tsx. */
export async function startPart(bench: Bench): Promise<Row[]> {
  const time = (script: string) => async (): Promise<number> =>
    (await runScript(script, PROJECT_ROOT)).cpuSeconds;
  const [ours, plain] = [
    time("node src/cli/congress.js check"),
    time("node_modules/.bin/tsx src/cli/check.ts"),
  ];
  // Run both once first, to warm their compile caches.
  await runAlternately(1, ours, plain);
  return [
    compare("CPU time ÷ that under tsx", "check", await runAlternately(bench.settings.runs, ours, plain)),
  ];
}

/** Publishes a copy of the project once. What it returns pushes an edit, publishes it and gives the CPU time of that. */
async function createPublisher(home: string, workflow: string): Promise<() => Promise<number>> {
  const github = new FakeGitHub(home);
  await github.start();
  const copy = path.join(home, "copy");
  await copyProject(PROJECT_ROOT, copy);
  fs.writeFileSync(path.join(copy, ".github/workflows/plain.yml"), PLAIN_WORKFLOW);
  const { currentEdition } = JSON.parse(fs.readFileSync(path.join(copy, "data/site.json"), "utf8")) as Record<
    string,
    number
  >;
  let edits = 0;

  async function editAndPublish(): Promise<number> {
    const newcomer = {
      id: "AMB-NEWCOMER",
      name: `Aaron Newcomer ${++edits}`,
      university: "Example University",
    };
    fs.writeFileSync(path.join(copy, `data/${currentEdition}/ambassadors.json`), JSON.stringify([newcomer]));
    await runScript(`${COMMIT}; git push -q "${github.origin}" main`, copy);
    progress(`running ${workflow}`);
    const { cpuSeconds } = await github.run(workflow);
    if (
      !fs.readFileSync(path.join(github.pagesDir, "ambassadors/index.html"), "utf8").includes(newcomer.name)
    )
      throw new Error("The published site does not show the edit.");
    return cpuSeconds;
  }
  await editAndPublish();
  return editAndPublish;
}

/** Times the "Check and publish" workflow after one edit, with warm caches, alternating with the unoptimised steps. */
export async function publishPart(bench: Bench): Promise<Row[]> {
  // Outside the project, or Node would find the project's packages where the copy lacks one.
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "bench-"));
  try {
    const ours = await createPublisher(path.join(home, "ours"), "publish.yml");
    const plain = await createPublisher(path.join(home, "plain"), "plain.yml");
    const readings = await runAlternately(bench.settings.runs, ours, plain);
    return [compare("CPU time ÷ that with a whole install", "publishing one edit", readings)];
  } finally {
    fs.rmSync(home, { recursive: true, force: true });
  }
}
