/** The bundler makes this module: see src/node/admin/bundle.ts. */
declare module "preview-assets" {
  const assets: { styles: string; icons: Record<string, string> };
  export default assets;
}
