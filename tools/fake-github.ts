// Runs the files of .github/workflows/ on this computer, for the tests and the benchmark. Each job gets a fresh clone,
// and its `run` steps are executed as they stand. The actions are fakes that do to the files what the real ones do.
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { parse } from "yaml";

type Values = Record<string, string>;

interface Step {
  id?: string;
  if?: string;
  uses?: string;
  run?: string;
  with?: Values;
  env?: Values;
}

interface Workflow {
  jobs: Record<string, { if?: string; permissions?: Values; outputs?: Values; steps: Step[] }>;
  permissions?: Values;
}

export interface Run {
  output: string;
  /** The `run` or `uses` of each step that was not skipped. */
  steps: string[];
  summary: string;
  cpuSeconds: number;
}

export const REPOSITORY = "example/congress";

/** The environment of a terminal: without what npm and Jest have added, or the caller has set for a build. */
export const cleanEnvironment = (): NodeJS.ProcessEnv =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(NODE_ENV|JEST_WORKER_ID|INIT_CWD|CONTENT_DIR|SITE_URL|GITHUB_.*|npm_(?!config_(registry|cache)$).*)$/.test(
          name,
        ),
    ),
  );

/** Runs a shell script, and counts the CPU time of all that it starts. A failure throws what it printed. */
export async function runScript(
  script: string,
  cwd: string,
  env: NodeJS.ProcessEnv = {},
): Promise<{ output: string; cpuSeconds: number }> {
  const child = spawn("bash", ["-ec", `trap 'LC_ALL=C times >&3' EXIT\n${script}`], {
    cwd,
    env: { ...cleanEnvironment(), ...env },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  let [output, times] = ["", ""];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (text) => (output += text));
  child.stdio[3]?.on("data", (text) => (times += text));
  const [code] = (await once(child, "close")) as [number | null];
  if (code !== 0) throw new Error(`${script}\nfailed:\n${output}`);
  const parts = [...times.matchAll(/(\d+)m([\d.]+)s/g)].map(
    ([, minutes, seconds]) => Number(minutes) * 60 + Number(seconds),
  );
  return { output, cpuSeconds: parts.reduce((sum, part) => sum + part, 0) };
}

/** Each action as a script, and what it does at the end of the job. The input `fetch-depth` is $INPUT_FETCH_DEPTH. */
const ACTIONS: Record<string, { main: string; post?: string }> = {
  "actions/checkout": {
    main: `git init -q; git remote add origin "$ORIGIN"
      depth="\${INPUT_FETCH_DEPTH:-1}"; [[ $depth == 0 ]] && depth=
      git fetch -q \${depth:+--depth=$depth} \${INPUT_FILTER:+--filter=$INPUT_FILTER} origin "$GITHUB_REF_NAME"
      if [[ $INPUT_LFS == true ]]; then git lfs install --local; git lfs fetch origin "origin/$GITHUB_REF_NAME"; fi
      git checkout -q -B "$GITHUB_REF_NAME" "origin/$GITHUB_REF_NAME"`,
  },
  "actions/setup-node": {
    main: 'test -f "$INPUT_NODE_VERSION_FILE"; echo "node-version=$(node -v)" >>"$GITHUB_OUTPUT"',
  },
  "actions/cache": {
    main: `found=$(cd "$CACHES"; ls -t -- "$INPUT_KEY" \${INPUT_RESTORE_KEYS:+"$INPUT_RESTORE_KEYS"*} 2>/dev/null | head -1)
      [[ -z $found ]] || tar -xf "$CACHES/$found" -I unzstd
      [[ $found != "$INPUT_KEY" ]] || echo cache-hit=true >>"$GITHUB_OUTPUT"`,
    post: '[[ -f $CACHES/$INPUT_KEY ]] || tar --posix -cf "$CACHES/$INPUT_KEY" -I zstdmt $INPUT_PATH',
  },
  "actions/upload-pages-artifact": {
    main: `[[ $INPUT_INCLUDE_HIDDEN_FILES == true ]] || hidden="--exclude=.[^/]*"
      tar --dereference -C "$INPUT_PATH" -cf "$ARTIFACT" $hidden .`,
  },
  "actions/deploy-pages": { main: 'rm -rf "$PAGES"; mkdir "$PAGES"; tar -C "$PAGES" -xf "$ARTIFACT"' },
};

function evaluate(expression: string, context: Values, workspace: string): string {
  const [, patterns] = /^hashFiles\('(.*)'\)$/.exec(expression) ?? [];
  if (patterns) {
    const files = execFileSync("git", ["ls-files", "--stage", "--", ...patterns.split("', '")], {
      cwd: workspace,
    });
    return createHash("sha256").update(files).digest("hex");
  }
  const [, name, unwanted] = /^([\w.-]+)(?: != '(.*)')?$/.exec(expression) ?? [];
  if (!name) throw new Error(`The fake cannot evaluate "${expression}".`);
  if (unwanted === undefined) return context[name] ?? "";
  return context[name] === unwanted ? "" : "true";
}

const mapEntries = (values: Values = {}, change: (name: string, value: string) => [string, string]): Values =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => change(name, String(value))));

/** A repository with its API, its runner, its caches and its Pages, all in one folder. */
export class FakeGitHub {
  readonly origin: string;
  /** The folder that Pages serves. */
  readonly pagesDir: string;
  /** The API's answer when it is asked about Pages. */
  pages: [status: number, body: object] = [
    200,
    { build_type: "workflow", html_url: "https://lima.example.org/congress/" },
  ];
  /** The workflows that were started through the API, such as "publish.yml main". */
  readonly dispatched: string[] = [];
  private runs = 0;

  // A job's token spells out its permissions, so that the API can refuse what the workflow did not ask for.
  private readonly api = createServer(async (request, response) => {
    const route = `${request.method} ${request.url?.replace(`/repos/${REPOSITORY}/`, "")}`;
    const token = request.headers.authorization ?? "";
    const [, workflow] = /^POST actions\/workflows\/(.+)\/dispatches$/.exec(route) ?? [];
    if (route === "GET pages" && token.includes("pages:"))
      return void response.writeHead(this.pages[0]).end(JSON.stringify(this.pages[1]));
    if (!workflow || !token.includes("actions:write")) return void response.writeHead(403).end("{}");
    this.dispatched.push(`${workflow} ${((await json(request)) as Values).ref}`);
    response.writeHead(204).end();
  });

  constructor(private readonly home: string) {
    [this.origin, this.pagesDir] = [path.join(home, "origin.git"), path.join(home, "pages")];
  }

  async start(): Promise<void> {
    fs.mkdirSync(path.join(this.home, "caches"), { recursive: true });
    await runScript(
      "git init -q --bare -b main origin.git; git -C origin.git config uploadpack.allowFilter true",
      this.home,
    );
    await once(this.api.listen(0, "127.0.0.1").unref(), "listening");
  }

  /** What GitHub gives every step. */
  describeRun(branch = "main"): Values {
    return {
      GITHUB_API_URL: `http://127.0.0.1:${(this.api.address() as AddressInfo).port}`,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_REF_NAME: branch,
      GITHUB_EVENT_NAME: "push",
      GITHUB_ACTOR: "ada",
      GITHUB_ACTOR_ID: "1",
      GITHUB_WORKSPACE: path.join(this.home, "workspace"),
      GITHUB_OUTPUT: path.join(this.home, "output"),
      GITHUB_STEP_SUMMARY: path.join(this.home, "summary"),
    };
  }

  /** Runs a workflow as it is committed on main. It throws if a step fails. */
  async run(file: string, inputs: Values = {}): Promise<Run> {
    const text = execFileSync("git", ["show", `main:.github/workflows/${file}`], { cwd: this.origin });
    const { jobs, permissions } = parse(String(text)) as Workflow;
    const run: Run = { output: "", steps: [], summary: "", cpuSeconds: 0 };
    const context: Values = {
      "runner.os": "Linux",
      "github.run_id": String(++this.runs),
      ...mapEntries(inputs, (name, value) => [`inputs.${name}`, value]),
    };
    fs.writeFileSync(path.join(this.home, "summary"), "");
    for (const [name, job] of Object.entries(jobs)) {
      if (job.if && !evaluate(job.if, context, this.home)) continue;
      context["github.token"] = Object.entries(job.permissions ?? permissions ?? {})
        .map((pair) => pair.join(":"))
        .join();
      await this.runJob(job.steps, context, run);
      for (const [key, value] of Object.entries(job.outputs ?? {}))
        context[`needs.${name}.outputs.${key}`] = this.expand(value, context);
    }
    return { ...run, summary: fs.readFileSync(path.join(this.home, "summary"), "utf8") };
  }

  private expand(text: string, context: Values): string {
    return text.replace(/\$\{\{ (.*?) \}\}/g, (_, expression: string) =>
      evaluate(expression, context, path.join(this.home, "workspace")),
    );
  }

  private async runJob(steps: Step[], context: Values, run: Run): Promise<void> {
    const [workspace, outputFile] = [path.join(this.home, "workspace"), path.join(this.home, "output")];
    fs.rmSync(workspace, { recursive: true, force: true });
    fs.mkdirSync(workspace);
    const settings = {
      ...this.describeRun(),
      ORIGIN: pathToFileURL(this.origin).href,
      CACHES: path.join(this.home, "caches"),
      ARTIFACT: path.join(this.home, "artifact.tar"),
      PAGES: this.pagesDir,
    };
    async function execute(script: string, env: Values): Promise<void> {
      const { output, cpuSeconds } = await runScript(script, workspace, { ...settings, ...env });
      run.output += output;
      run.cpuSeconds += cpuSeconds;
    }
    const atEnd: [script: string, env: Values][] = [];
    for (const step of steps) {
      if (step.if && !evaluate(step.if, context, workspace)) continue;
      const action = step.run ? { main: step.run } : ACTIONS[step.uses?.split("@")[0] ?? ""];
      if (!action) throw new Error(`There is no fake of ${step.uses}.`);
      const env = mapEntries(step.env, (name, value) => [name, this.expand(value, context)]);
      const withEnv = { ...context, ...mapEntries(env, (name, value) => [`env.${name}`, value]) };
      const inputs = mapEntries(step.with, (name, value) => [
        `INPUT_${name.toUpperCase().replaceAll("-", "_")}`,
        this.expand(value, withEnv),
      ]);
      fs.writeFileSync(outputFile, "");
      await execute(action.main, { ...env, ...inputs });
      run.steps.push(step.run ?? step.uses ?? "");
      if (action.post) atEnd.unshift([action.post, inputs]);
      for (const [, key, value = ""] of fs.readFileSync(outputFile, "utf8").matchAll(/^(.+?)=(.*)$/gm))
        context[`steps.${step.id}.outputs.${key}`] = value;
    }
    for (const [script, env] of atEnd) await execute(script, env);
  }
}

/** A script that commits all that is in the working folder. */
export const COMMIT = "git add -A; git -c user.name=Ada -c user.email=ada@example.org commit -qm Saved";

/** Copies the project as it is on disk, uncommitted work included, into a new repository. */
export async function copyProject(project: string, target: string): Promise<void> {
  const listed = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: project,
  });
  for (const file of String(listed).split("\0"))
    if (file && fs.existsSync(path.join(project, file)))
      fs.cpSync(path.join(project, file), path.join(target, file));
  await runScript(`git init -qb main; ${COMMIT}`, target);
}
