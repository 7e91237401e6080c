import type { Job, Outcome } from "./worker";

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function run(job: Job): Promise<Outcome> {
  const running = (worker ??= new Worker(PHOTO_WORKER, { type: "module" }));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<Outcome>) => resolve(data);
    running.onerror = () => {
      worker = undefined;
      reject(new Error("The photo tool could not be loaded. Check your connection, then try again."));
    };
    running.postMessage(job, [port2]);
  });
}

/** An upright copy of at most this size, with no metadata; undefined if the file is no picture that we read. */
export function redraw(file: Blob, longestSide: number): Promise<Blob | undefined> {
  // Photos are processed one at a time, since a decoded photo takes 50 MB and a phone has little memory.
  const turn = queue.then(() => run({ file, longestSide }));
  queue = turn.catch(() => undefined);
  return turn;
}

/** The worker's address, which the bundler fills in. */
declare const PHOTO_WORKER: string;
