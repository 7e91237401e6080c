import yaml from "js-yaml";
import { ImportError } from "../import-error";

/** The failsafe schema keeps "007" and "9:00" as they are typed. `<<` merges another record into one. */
const AS_TYPED = yaml.FAILSAFE_SCHEMA.extend({
  implicit: [new yaml.Type("tag:yaml.org,2002:merge", { kind: "scalar", resolve: (key) => key === "<<" })],
});

// js-yaml takes a quoted text whose later lines are not indented, as Jekyll does. The `yaml` package refuses it.
export function readYaml(text: string, file: string): unknown[] {
  const options = { schema: AS_TYPED, json: true, maxTotalMergeKeys: 500_000 };
  try {
    return yaml.loadAll(text, undefined, options);
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    const place = error.mark ? ` at line ${error.mark.line + 1}` : "";
    throw new ImportError(`${file} is YAML that cannot be read${place}: ${error.reason}.`, "Correct it.");
  }
}
