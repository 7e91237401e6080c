import { capitalise } from "../../content/wording";

/** The GraphQL type of a content file's nodes: "speakers" and "speakers.2030.0" both give SpeakersJson. */
export const jsonTypeName = (fileName: string): string => `${capitalise(fileName.replace(/\..*/, ""))}Json`;
