import fs from "node:fs";
import { checkGatsbyInternals } from "../../../../src/node/webpack/config";

test.each(["pageData", "___loader", "___navigate", "___webpackCompilationHash", "StaticQueryContext"])(
  "a Gatsby that renames %s stops the build",
  (name) => {
    const renamed = (file: string) =>
      fs.readFileSync(`node_modules/${file}`, "utf8").replaceAll(name, "renamed");
    expect(() => checkGatsbyInternals(renamed)).toThrow(name);
  },
);
