import type { GatsbyConfig } from "gatsby";
import { contentDir } from "./src/node/settings";
import { currentAddress } from "./src/node/address";
import { browserFloor } from "./src/node/browser-floor";
import { jsonTypeName } from "./src/node/graphql/type-names";

process.env.GATSBY_TELEMETRY_DISABLED = "1";
process.env.GATSBY_FEEDBACK_DISABLED = "1";
// Without a list of its own, Gatsby downloads one at every build, and installs a host's adapter that would
// replace our plain public/ and its headers.
process.env.GATSBY_ADAPTERS_MANIFEST ??= "module.exports = [];";

const config: GatsbyConfig = {
  pathPrefix: currentAddress().pathPrefix,
  trailingSlash: "always",
  jsxRuntime: "automatic",
  graphqlTypegen: { generateOnBuild: true },
  plugins: [
    { resolve: "gatsby-source-filesystem", options: { name: "content", path: contentDir() } },
    // The transformer reads strict JSON only, so the cleaner comes first.
    "clean-json",
    {
      resolve: "gatsby-transformer-json",
      options: { typeName: ({ node }: { node: { name: string } }): string => jsonTypeName(node.name) },
    },
    "gatsby-plugin-image",
    { resolve: "gatsby-plugin-postcss", options: { postCssPlugins: [browserFloor] } },
  ],
};

export default config;
