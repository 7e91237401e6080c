import fs from "node:fs";
import path from "node:path";
import { writeFiles } from "./edge-content";

// What a student adds after Gatsby's tutorial. The plugin also logs each run of the page's query.

const PAGE = `
import { graphql, Link, Script } from "gatsby";
import { useState } from "react";
import { Year } from "../components/tutorial-year";

export default function Tutorial({ data }) {
  const [count, setCount] = useState(0);
  return (
    <>
      <h1>Tutorial</h1>
      <Year />
      <p id="members">{data.allCommitteeJson.nodes.map(({ name }) => name).join(", ")}</p>
      <button onClick={() => setCount(count + 1)}>Clicked {count}</button>
      <Link to="/committee/">To the committee</Link>
      <Script id="inline">{"document.body.dataset.inline = 'ran'"}</Script>
      <Script src="/my-congress/counter.js" />
    </>
  );
}

export const Head = () => <title>Tutorial</title>;

export const query = graphql\`
  query Tutorial { logRun allCommitteeJson(filter: { year: { eq: 2025 } }, sort: { name: ASC }) { nodes { name } } }
\`;
`;

const COMPONENT = `
import { graphql, useStaticQuery } from "gatsby";

export function Year() {
  const { settings } = useStaticQuery(graphql\`query TutorialYear { settings { currentEdition } }\`);
  return <p id="year">{settings.currentEdition}</p>;
}
`;

const PLUGIN = `
const fs = require("node:fs");
exports.createResolvers = ({ createResolvers }) =>
  createResolvers({ Query: { logRun: { type: "Boolean", resolve: () => fs.appendFileSync("query-runs.log", "x") } } });
exports.onPostBuild = () => fs.writeFileSync("public/humans.txt", "Written by a plugin");
`;

/** Changes a file of a workspace's code. */
export function patch(workspace: string, file: string, from: string, to: string) {
  const source = fs.readFileSync(path.join(workspace, file), "utf8");
  if (!source.includes(from)) throw new Error(`${file} no longer holds ${from}`);
  writeFiles(workspace, { [file]: source.replace(from, to) });
}

export function addOrdinaryGatsby(workspace: string) {
  writeFiles(workspace, {
    "src/pages/tutorial.tsx": PAGE,
    "src/components/tutorial-year.tsx": COMPONENT,
    "plugins/humans/package.json": { name: "humans", version: "1.0.0" },
    "plugins/humans/gatsby-node.js": PLUGIN,
    "static/counter.js": "document.body.dataset.file = 'ran'",
    "query-runs.log": "",
  });
  patch(workspace, "gatsby-config.ts", "plugins: [", 'plugins: ["humans", ');
}

/** How often the tutorial page's query has run. */
export const queryRuns = (workspace: string) => fs.statSync(path.join(workspace, "query-runs.log")).size;
