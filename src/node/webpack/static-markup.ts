import type { ReactElement, ReactNode } from "react";

// In the browser gatsby-plugin-image turns a few elements into HTML with react-dom/server, which is large.
// It gets this in its place. A unit test compares the two on the plugin's own components.

type Props = Record<string, unknown>;

const escape = (value: unknown): string =>
  String(value).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function renderDeclaration([name, value]: [string, unknown]): string {
  const unit =
    typeof value === "number" && value && !/^(--|opacity|zIndex|aspectRatio)/.test(name) ? "px" : "";
  return `${name.replace(/[A-Z]/g, "-$&").toLowerCase()}:${value}${unit}`;
}

const isGiven = ([, value]: [string, unknown]): boolean => value != null && typeof value !== "function";

function renderAttribute([name, value]: [string, unknown]): string {
  if (value === false && !/^(aria-|data-|draggable)/.test(name)) return "";
  const text =
    name === "style"
      ? Object.entries(value as Props)
          .filter(isGiven)
          .map(renderDeclaration)
          .join(";")
      : value;
  return ` ${name === "className" ? "class" : name}="${escape(text)}"`;
}

/** Renders tags, fragments and function components that use no hooks. */
export function renderToStaticMarkup(node: ReactNode): string {
  if (node == null || typeof node === "boolean") return "";
  if (Array.isArray(node)) return node.map(renderToStaticMarkup).join("");
  if (typeof node !== "object") return escape(node);

  const { type, props } = node as ReactElement<Props>;
  const { children, ...attributes } = props;
  if (typeof type === "function") return renderToStaticMarkup((type as (props: Props) => ReactNode)(props));
  const inner = renderToStaticMarkup(children as ReactNode);
  if (typeof type === "symbol") return inner;
  if (typeof type !== "string") throw new Error("static-markup.ts cannot render this kind of component.");
  const tag = `<${type}${Object.entries(attributes).filter(isGiven).map(renderAttribute).join("")}>`;
  return type === "img" || type === "source" ? tag : `${tag}${inner}</${type}>`;
}
