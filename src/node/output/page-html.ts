export const withScriptLoader = (html: string, ..._: unknown[]): string => html;
export const withSecurityPolicy = (html: string): string => html;
