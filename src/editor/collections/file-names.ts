import { identifyTranslatedPage } from "../../content/translations/files";
import { quote } from "../../content/wording";

/** Windows cannot make a file or a folder of these names, with any ending, so nobody there could copy the site. */
export const isReservedName = (name: string): boolean => /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name);

/** Why a page cannot have this address, which is also the name of its file. */
export function validateAddress(address: string): string | undefined {
  const names = address.split("/");
  // "faq.es" would be saved as the Spanish version of "faq".
  if (names.some((name) => /^$|^\.|[. ]$|[\\:*?"<>|]/.test(name)) || identifyTranslatedPage(`${address}.md`))
    return 'An address may have only letters, digits, "-" and "/" between them.';
  const reserved = names.find(isReservedName);
  return (
    reserved &&
    `Windows keeps the name ${quote(reserved)} for itself. Choose another, such as "${reserved}-page".`
  );
}

export const isFontName = (name: string): boolean => /\.woff2$/i.test(name);
