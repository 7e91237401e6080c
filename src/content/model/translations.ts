import * as z from "zod";
import { code } from "./fields";

/** translations/es.json. An entry without a translation leaves its text in the main language. */
export const translationsSchema = z.array(
  z.object({
    text: code("The text in the site's main language, exactly as a field holds it."),
    translation: code("That text in this file's language.").optional(),
  }),
);
