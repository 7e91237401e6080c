// Prints the branch that the workflows publish: the one that the editor saves to.
import { ProblemList } from "../content/problem";
import { readJsonFile } from "../content/read/json-file";
import { diskFolder } from "../node/disk/disk-folder";
import { contentDir } from "../node/settings";

const { editor } = readJsonFile(diskFolder(contentDir()), "site.json", "site", new ProblemList()).valid ?? {};
console.log(editor?.branch ?? "main");
