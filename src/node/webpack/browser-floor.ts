import type { Declaration, Plugin } from "postcss";

// Tailwind writes CSS for Safari 16.4 and Chrome 111. This PostCSS plugin adds fallbacks for the older browsers in
// package.json.

const MIXED_COLOUR = /\b(color-mix|oklch|oklab|light-dark)\(/;
const SMALL_OR_DYNAMIC_VIEWPORT = /(\d)[sdl]v([hw])\b/g;

/** Chrome has `rotate`, `translate` and `scale` as properties only from version 104. */
const TRANSFORMS = /^(rotate|translate|scale)$/;

/** Older browsers take "not" only at the start of a query, and Tailwind writes `screen and (width < 48rem)` with one. */
const NEGATED_MINIMUM = /(?<=and )(?:not \(min-([^)]+)\)|\(not \(min-([^)]+)\)\))/g;

const toMaximumQuery = (minimum: string): string =>
  `(max-${minimum.replace(/[\d.]+/, (size) => (Number(size) - 0.01).toFixed(2))})`;

function refuseMixedColour(declaration: Declaration): void {
  // Tailwind's own reset mixes the colour of placeholders, which .field sets anyway.
  if (declaration.value.includes("currentcolor")) return void declaration.remove();
  throw declaration.error(
    `"${declaration.value}" mixes a colour, which older browsers cannot do. A class such as bg-ground/50 does ` +
      "that: use opacity-50, or add a colour to src/content/palette.ts.",
  );
}

export const browserFloor: Plugin = {
  postcssPlugin: "browser-floor",
  OnceExit(root, { atRule, list }) {
    root.walkDecls((declaration) => {
      const { prop, value, parent } = declaration;
      if (MIXED_COLOUR.test(value)) return refuseMixedColour(declaration);

      const plainViewport = value.replace(SMALL_OR_DYNAMIC_VIEWPORT, "$1v$2");
      const fallback = TRANSFORMS.test(prop)
        ? { lacks: "scale:1", prop: "transform", value: `${prop}(${list.space(value).join()})` }
        : plainViewport !== value && { lacks: "height:1svh", prop, value: plainViewport };
      if (!fallback || parent?.type !== "rule" || value === "none") return;
      // The fallback goes under @supports, because a browser does not skip an unsupported value if it contains
      // var().
      const rule = parent.clone().removeAll().append({ prop: fallback.prop, value: fallback.value });
      parent.after(atRule({ name: "supports", params: `not (${fallback.lacks})` }).append(rule));
    });
    root.walkAtRules("media", (rule) => {
      rule.params = rule.params.replace(NEGATED_MINIMUM, (_, bare, wrapped) =>
        toMaximumQuery(bare ?? wrapped),
      );
    });
    root.walkAtRules("supports", (rule) => {
      if (MIXED_COLOUR.test(rule.params)) rule.remove();
    });
  },
};
