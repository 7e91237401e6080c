// Gatsby's own command, with Node's compile cache (Node 22 and later) for it and its workers.
// Most of a rebuild's time goes into loading Gatsby's code, once in each of three processes.
const { directory } = require("node:module").enableCompileCache?.() ?? {};
if (directory) process.env.NODE_COMPILE_CACHE ??= directory;

require("gatsby/cli.js");
