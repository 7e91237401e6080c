/** Hashes of some values, by the names of their fields. They show whether a value has changed without holding it. */
export type Hashes = Record<string, string>;

/** A short hash (32-bit FNV-1a). It is not secure: whoever can guess a text can confirm the guess from its hash. */
export function hashText(text: string): string {
  let hash = 2166136261;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16777619);
  return (hash >>> 0).toString(36);
}

/** Writes hashes on one line, like "name:1x2y3z role:4a5b6c". */
export const formatHashes = (hashes: Hashes): string =>
  Object.entries(hashes)
    .map(([key, hash]) => `${key}:${hash}`)
    .join(" ");

export const parseHashes = (line: string): Hashes =>
  Object.fromEntries([...line.matchAll(/([^\s:]+):(\S+)/g)].map(([, key, hash]) => [key, hash]));
