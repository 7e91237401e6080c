import { megabytes } from "../content/limits";
import type { Portrait } from "../import/types";
import { toPortrait } from "./import-files";

const DOWNLOAD_LIMITS = { seconds: 20, bytes: 10 * 1024 * 1024 };

const AT_ONCE = 4;

async function download(url: string, { seconds, bytes }: typeof DOWNLOAD_LIMITS): Promise<Buffer> {
  const signal = AbortSignal.timeout(seconds * 1000);
  const chunks: Uint8Array[] = [];
  let size = 0;
  let status = 0;
  try {
    const response = await fetch(url, { signal });
    status = response.status;
    for await (const chunk of (response.body ?? []) as unknown as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      if (size > bytes || !response.ok) break;
      chunks.push(chunk);
    }
  } catch {
    throw new Error(signal.aborted ? `${url} took more than ${seconds} s.` : `${url} cannot be reached.`);
  }
  if (status !== 200) throw new Error(`${url} answers with the status ${status}.`);
  if (size > bytes) throw new Error(`${url} is over the limit of ${megabytes(bytes)}.`);
  return Buffer.concat(chunks);
}

/** Downloads a few at a time, and tells of each that is done. This is all the network that an import ever uses. */
export function downloadPortraits(
  urls: readonly string[],
  tell: (progress: string) => void,
  limits = DOWNLOAD_LIMITS,
): Promise<Portrait>[] {
  const lanes: Promise<unknown>[] = [];
  let done = 0;
  return urls.map((url, at) => {
    const portrait = Promise.resolve(lanes[at % AT_ONCE])
      .then(() => download(url, limits))
      .then(toPortrait);
    lanes[at % AT_ONCE] = portrait
      .then(
        () => "fetched",
        () => "failed",
      )
      .then((outcome) => tell(`Photo ${++done} of ${urls.length}: ${outcome}`));
    return portrait;
  });
}
