export const DEFAULT_PORT = 9000;

/** The port that `PORT` names. It throws a message for the user if that is none. */
export function parsePort(setting: string | undefined): number {
  const text = setting?.trim();
  if (!text) return DEFAULT_PORT;
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(
    `PORT is "${text}", which is not a port. Set it to a whole number up to 65535, such as 8080.`,
  );
}

/** Why the server cannot listen, and what to do about it. */
export function listeningProblem(
  error: NodeJS.ErrnoException,
  port: number,
  host: string | undefined,
): string {
  switch (error.code) {
    case "EADDRINUSE":
      return `Port ${port} is already in use. Stop the program that uses it, or set PORT to another number.`;
    case "EACCES":
      return `This user may not serve on port ${port}. Set PORT to another number, above 1023.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `"${host}" is not an address of this computer. Leave out HOST and --host, or use 0.0.0.0 for all of them.`;
    default:
      return `The site cannot be served on port ${port}: ${error.message}`;
  }
}
