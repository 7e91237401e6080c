// The components that a congress's own page may import, as in `import { PageBand } from "icai-website"`. These
// names are stable. Everything else in src/ may change with any version.
export { PageBand } from "./layout/page-band";
export { PageHead } from "./layout/page-head";
export { WithoutReact } from "./layout/head-scripts";
export { PageBody, Section } from "./ui/section";
export { SiteLink } from "./ui/site-link";
