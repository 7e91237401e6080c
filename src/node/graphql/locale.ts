import { createLocale, type Locale } from "../locale";
import { type Context, siteOf } from "./nodes";

/** The site's language, words and dates, for a resolver that writes a text. */
export async function localeOf(context: Context): Promise<Locale> {
  const { language } = (await siteOf(context)) as { language?: string };
  return createLocale(language);
}
