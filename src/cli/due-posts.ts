// Prints the posts whose day has come since the moment that is given, such as that of the last commit.
import { ProblemList } from "../content/problem";
import { parseFolder } from "../content/read/parse-folder";
import { diskFolder } from "../node/disk/disk-folder";
import { contentDir } from "../node/settings";

function listWaitingPosts(now: Date): string[] {
  const { pages } = parseFolder(diskFolder(contentDir()), { staticFiles: new Map(), now }, new ProblemList());
  return pages.filter(({ isWaiting }) => isWaiting).map(({ file }) => file);
}

const stillWaiting = listWaitingPosts(new Date());
for (const file of listWaitingPosts(new Date(process.argv[2] ?? "")))
  if (!stillWaiting.includes(file)) console.log(file);
