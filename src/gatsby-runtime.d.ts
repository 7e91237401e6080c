import "gatsby";

// Gatsby exports this and leaves it out of its types.
declare module "gatsby" {
  export const StaticQueryContext: import("react").Context<object>;
}
