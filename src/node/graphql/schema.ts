import type { GatsbyNode } from "gatsby";
import { FILE_SCHEMAS } from "../../content/model";
import { PHOTO_WIDTHS } from "../photos/uses";
import { editionFields, galleryPhotoFields } from "./edition-fields";
import { modelTypes } from "./model-types";
import type { Fields } from "./nodes";
import { personFields, sessionFields, speakerFields } from "./programme-fields";
import { publicationFields } from "./publication";
import { rootFields } from "./root-fields";
import { jsonTypeName } from "./type-names";

// Nothing is inferred, Gatsby's own types included, so the generated types are the same for any content.
const PLAIN_TYPES = `
  enum PhotoUse { ${Object.keys(PHOTO_WIDTHS).join(" ")} }
  type Photo { hash: String!, width: Int!, height: Int!, widths: [Int!]!, colour: String }
  type TimeOnDay { time: String!, shift: String! }
  type DayWindow { dayIndex: Int!, from: Float!, until: Float! }
  type MarkdownPage { title: String!, summary: String!, body: [JSON!]! }
  type File implements Node @dontInfer { relativeDirectory: String! }
  type Directory implements Node @dontInfer { relativePath: String! }
  type Site implements Node @dontInfer { host: String, port: Int }
`;

export const createSchemaCustomization: GatsbyNode["createSchemaCustomization"] = ({
  actions,
  schema,
  reporter,
}) => {
  const types = modelTypes(reporter);
  const extend = (name: string, fields: Fields<never>): void =>
    void types.set(name, { ...types.get(name), ...fields });
  const editionTypes = Object.keys(FILE_SCHEMAS)
    .filter((kind) => kind !== "site")
    .map(jsonTypeName);
  const nodeTypes = [...editionTypes, jsonTypeName("site"), "Publication"];

  for (const name of editionTypes) extend(name, { year: { type: "Int!" } });
  extend("EventJson", editionFields);
  extend("ScheduleJson", sessionFields);
  extend("SpeakersJson", speakerFields);
  extend("CommitteeJson", personFields);
  extend("HomeJsonMessages", personFields);
  extend("GalleryPhoto", galleryPhotoFields(reporter));
  extend("Publication", publicationFields);
  extend("Query", rootFields(reporter));

  actions.createTypes(PLAIN_TYPES);
  for (const [name, fields] of types) {
    const node = nodeTypes.includes(name) && { interfaces: ["Node"], extensions: { infer: false } };
    actions.createTypes(
      schema.buildObjectType({ name, fields, ...node } as Parameters<typeof schema.buildObjectType>[0]),
    );
  }
};
