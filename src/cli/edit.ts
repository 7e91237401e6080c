import { Command } from "commander";
import { listeningProblem, portFrom } from "../host/listening";
import { diskFolder } from "../node/disk/disk-folder";
import { type Preview, startPreview } from "../node/admin/preview";
import { serveEditor } from "../node/admin/server";
import { contentDir } from "../node/settings";
import { runCommand } from "./run-command";
import { stopWithNpm } from "./stop-with-npm";

const PORT = "9001";

let preview: Preview | undefined;

async function stop(): Promise<void> {
  await preview?.stop();
  process.exit(0);
}

async function edit(options: { preview: boolean }): Promise<void> {
  const dir = contentDir();
  const folder = diskFolder(dir);
  if (folder.list().files.length === 0)
    throw new Error(`There is no content in ${folder.name}. Check CONTENT_DIR.`);
  const port = portFrom(process.env.PORT?.trim() || PORT);
  preview = options.preview ? await startPreview() : undefined;
  const { url } = await serveEditor({ dir, port, preview }).catch(async (error: NodeJS.ErrnoException) => {
    await preview?.stop();
    throw error.syscall === "listen" ? new Error(listeningProblem(error, port, undefined)) : error;
  });
  console.log(`The editor is at ${url}/\nIt saves to ${folder.name}. Press Ctrl+C to stop.`);
}

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => void stop());
stopWithNpm(() => void stop());

runCommand(
  new Command("npm run edit --")
    .description(`Opens the editor on the content folder, on port ${PORT} or PORT, beside a live preview.`)
    .option("--no-preview", "do not run the preview")
    .action(edit),
);
