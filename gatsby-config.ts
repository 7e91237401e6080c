import type { GatsbyConfig } from "gatsby";
import { currentAddress } from "./src/node/address";
import { browserFloor } from "./src/node/webpack/browser-floor";
import { getJsonTypeName } from "./src/site/graphql/field";
import { COPY_DIR } from "./src/node/gatsby/checked-copy";
import { writesQueryTypes } from "./src/node/gatsby/code-digest";
import { contentDir } from "./src/node/settings";

process.env.GATSBY_TELEMETRY_DISABLED = "1";
process.env.GATSBY_FEEDBACK_DISABLED = "1";
// Without a list of its own, Gatsby downloads one at every build, and installs a host's adapter that would
// replace our plain public/ and its headers.
process.env.GATSBY_ADAPTERS_MANIFEST ??= "module.exports = [];";
// The queries take less time than starting workers for them, and in one process they share what they work out.
process.env.GATSBY_CPU_COUNT ??= "1";

const config: GatsbyConfig = {
  pathPrefix: currentAddress().pathPrefix,
  trailingSlash: "always",
  jsxRuntime: "automatic",
  graphqlTypegen: { generateOnBuild: writesQueryTypes() },
  plugins: [
    // The transformer would take these two kinds of file as they are. It gets the checked copy below.
    {
      resolve: "gatsby-source-filesystem",
      options: { name: "content", path: contentDir(), ignore: [/\.(json|map)$/i] },
    },
    { resolve: "gatsby-source-filesystem", options: { name: "checked", path: COPY_DIR } },
    {
      resolve: "gatsby-transformer-json",
      options: { typeName: ({ node }: { node: { name: string } }): string => getJsonTypeName(node.name) },
    },
    "gatsby-plugin-image",
    "strip-null-bytes",
    { resolve: "gatsby-plugin-postcss", options: { postCssPlugins: [browserFloor] } },
  ],
};

export default config;
