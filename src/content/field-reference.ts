import { describeKind, FILE_SCHEMAS, type FileKind } from "./model";
import type { Field } from "./model/field-tree";

/** The names that docs/content.md gives to kinds of value, where they differ from `holds` or the field's type. */
const KINDS: Record<string, string> = {
  page: "Markdown",
  object: "group",
  markdown: "Markdown",
  moment: "time",
  opening: "deadline",
  closing: "deadline",
  webAddress: "link",
  timeZone: "zone",
  speaker: "id",
  session: "id",
};

const MOST_CHOICES = 12;

function describeKindOfValue(field: Field): string {
  if (field.type === "list")
    return field.item.type === "object" ? "list" : `${describeKindOfValue(field.item)}s`;
  if (field.type === "text" && field.options)
    return field.options.length > MOST_CHOICES
      ? "choice"
      : field.options.map((option) => `\`${option}\``).join(", ");
  const kind = (field.type === "text" && field.holds) || field.type;
  return KINDS[kind] ?? kind;
}

/** A row for each field. A group with the same fields as one in `seen` only points to it. */
function listRows(parent: Field, prefix: string, file: string, seen: Map<string, string>): string[] {
  const entry = parent.type === "list" ? parent.item : parent;
  if (entry.type !== "object") return [];
  return entry.fields
    .filter(({ key }) => key !== "sample")
    .flatMap((field) => {
      const path = `\`${prefix}${field.key}\``;
      const parts = field.type === "list" ? field.item : field;
      const shape = parts.type === "object" ? JSON.stringify(parts.fields) : undefined;
      const earlier = shape && seen.get(shape);
      if (shape && !earlier) seen.set(shape, `${path} of ${file}`);
      const meaning = [field.hint, earlier && `Fields as in ${earlier}.`].filter(Boolean).join(" ");
      const below = earlier ? [] : listRows(field, `${prefix}${field.key}.`, file, seen);
      return [
        `| ${field.isRequired ? `**${path}**` : path} | ${describeKindOfValue(field)} | ${meaning} |`,
        ...below,
      ];
    });
}

/** The text of docs/fields.md. */
export function fieldReference(): string {
  const seen = new Map<string, string>();
  const sections = (Object.keys(FILE_SCHEMAS) as FileKind[]).map((kind) =>
    [
      `## ${kind}.json`,
      "",
      "| Field | Kind | Meaning |",
      "| - | - | - |",
      ...listRows(describeKind(kind), "", `${kind}.json`, seen),
      "",
    ].join("\n"),
  );
  const intro = `# Fields

\`npm run schemas\` writes this page from the model. Bold fields are required, inside a group only when the group is there.
[Content](content.md#kinds-of-value) explains the kinds, and \`sample\`, which marks a [placeholder](content.md#placeholders).
`;
  return [intro, ...sections].join("\n");
}
