import "@reach/router";
import "gatsby";

// Gatsby exports this and leaves it out of its types.
declare module "gatsby" {
  export const StaticQueryContext: import("react").Context<object>;
}

// These types are older than React 18, which no longer implies children.
declare module "@reach/router" {
  interface ServerLocationProps {
    children: import("react").ReactNode;
  }
}
