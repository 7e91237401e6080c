// In place of babel-preset-gatsby, which rewrites syntax and adds polyfills that no browser of our browserslist needs.
// Nothing is polyfilled, so code for the browser may use only what the oldest of them has.
module.exports = {
  // Gatsby's TypeScript plugin rewrites `?.` and `??` whatever the browsers are. This lets it use the short form.
  assumptions: { noDocumentAll: true },
  presets: [
    ["@babel/preset-env", { bugfixes: true, modules: false }],
    ["@babel/preset-react", { runtime: "automatic" }],
  ],
};
