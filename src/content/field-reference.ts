import * as z from "zod";
import { FILE_SCHEMAS } from "./model";

/** Kinds of value as docs/content.md names them, where that differs from `holds` or from zod's name. */
const KINDS: Record<string, string> = {
  string: "text",
  boolean: "flag",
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

const inner = (field: z.ZodType): z.ZodType =>
  field instanceof z.ZodOptional ? (field.unwrap() as z.ZodType) : field;

function kindOf(field: z.ZodType): string {
  if (field instanceof z.ZodArray)
    return field.element instanceof z.ZodObject ? "list" : `${kindOf(field.element as z.ZodType)}s`;
  if (field instanceof z.ZodEnum)
    return field.options.length > MOST_CHOICES
      ? "choice"
      : field.options.map((option) => `\`${option}\``).join(", ");
  const kind = String(field.meta()?.holds ?? field.type);
  return KINDS[kind] ?? kind;
}

/** A row for each field. A group with the same fields as one in `seen` only points to it. */
function rowsOf(schema: z.ZodType, prefix: string, file: string, seen: Map<string, string>): string[] {
  const entry = schema instanceof z.ZodArray ? schema.element : schema;
  if (!(entry instanceof z.ZodObject)) return [];
  const fields = Object.entries(entry.shape as Record<string, z.ZodType>).filter(([key]) => key !== "sample");
  return fields.flatMap(([key, outer]) => {
    const field = inner(outer);
    const name = outer === field ? `**\`${prefix}${key}\`**` : `\`${prefix}${key}\``;
    const parts = field instanceof z.ZodArray ? field.element : field;
    const shape = parts instanceof z.ZodObject ? JSON.stringify(z.toJSONSchema(parts).properties) : undefined;
    const earlier = shape && seen.get(shape);
    if (shape && !earlier) seen.set(shape, `\`${prefix}${key}\` of ${file}`);
    const meaning = [outer.description ?? field.description, earlier && `Fields as in ${earlier}.`]
      .filter(Boolean)
      .join(" ");
    const below = earlier ? [] : rowsOf(field, `${prefix}${key}.`, file, seen);
    return [`| ${name} | ${kindOf(field)} | ${meaning} |`, ...below];
  });
}

/** The text of docs/fields.md. */
export function fieldReference(): string {
  const seen = new Map<string, string>();
  const sections = Object.entries(FILE_SCHEMAS).map(([kind, schema]) =>
    [
      `## ${kind}.json`,
      "",
      "| Field | Kind | Meaning |",
      "| - | - | - |",
      ...rowsOf(schema, "", `${kind}.json`, seen),
      "",
    ].join("\n"),
  );
  const intro = `# Fields

\`npm run schemas\` writes this page from the model. Bold fields are required, inside a group only when the group is there.
[Content](content.md#kinds-of-value) explains the kinds, and \`sample\`, which marks a [stand-in](content.md#stand-ins).
`;
  return [intro, ...sections].join("\n");
}
