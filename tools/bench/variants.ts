/**
 * The site as it is built; the floor, which has no external script; and the page as stock Gatsby would load it.
 */
export type Variant = "page" | "floor" | "stock";

const LOADER = /<script data-loader="([^"]*)"[^>]*>.*?<\/script>/s;

/** The scripts that Gatsby's own tags load. They then fetch the page's data and code. */
const GATSBYS_OWN = /\/(webpack-runtime|framework|app)-[^/]*$/;

/** A built page's HTML as one of its variants. */
export function asVariant(html: string, variant: Variant): string {
  if (variant === "page") return html;
  // Comparing a page with itself would meet every ratio.
  if (!LOADER.test(html))
    throw new Error(`A page has no <script data-loader>, so its ${variant} cannot be made.`);
  return html.replace(LOADER, (_, addresses: string) => {
    const scripts =
      variant === "stock" ? addresses.split(" ").filter((address) => GATSBYS_OWN.test(address)) : [];
    return scripts.map((address) => `<script src="${address}" async></script>`).join("");
  });
}
