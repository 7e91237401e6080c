export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** The GraphQL type of a content file's nodes: "speakers" gives SpeakersJson in every edition. */
export const jsonTypeName = (fileName: string): string => `${capitalised(fileName)}Json`;
