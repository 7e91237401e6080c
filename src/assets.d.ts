declare module "*.woff2" {
  const address: string;
  export default address;
}

declare module "gatsby-plugin-image/gatsby-ssr" {
  export function onRenderBody(args: {
    setHeadComponents(elements: import("react").ReactElement[]): void;
  }): void;
}
