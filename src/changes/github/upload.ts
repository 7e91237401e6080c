import { toBase64 } from "@exodus/bytes/base64.js";
import { megabytes } from "../../content/limits";
import { baseName } from "../../content/read/file-names";
import { quote } from "../../content/wording";
import type { GitHubApi } from "./api";
import { type Progress, StorageError } from "../repository";

interface Upload {
  path: string;
  bytes: Uint8Array;
  sha: string;
}

const MEGABYTE = 1024 * 1024;

/** GitHub's API takes no file of about 40 MB or more. */
const LARGEST_FILE = 38 * MEGABYTE;

/** One request takes about 100 files and 40 MB. A smaller batch also shows progress on a slow link. */
const BATCH = { files: 50, bytes: 12 * MEGABYTE };

/** GitHub allows 80 writes a minute and 500 an hour, so more files than this do not go one by one. */
const MOST_ONE_BY_ONE = 5;

const COMMIT_FILES = `mutation ($input: CreateCommitOnBranchInput!) { createCommitOnBranch(input: $input) { commit { oid } } }`;

const encodeUpload = ({ bytes }: Upload): string => toBase64(bytes as Uint8Array<ArrayBuffer>);

function splitIntoBatches(uploads: readonly Upload[]): Upload[][] {
  const batches: Upload[][] = [];
  let size = 0;
  for (const upload of uploads) {
    const last = batches.at(-1);
    size += upload.bytes.length;
    if (last && last.length < BATCH.files && size <= BATCH.bytes) last.push(upload);
    else {
      batches.push([upload]);
      size = upload.bytes.length;
    }
  }
  return batches;
}

/** Gets files into the repository, where a commit can then name them by their hashes. */
export class Uploader {
  /** What GitHub has already, so that a save that is tried again goes on where it stopped. */
  private readonly sent = new Set<string>();

  constructor(private readonly api: GitHubApi) {}

  private async sendOne(upload: Upload): Promise<void> {
    await this.api.call("/git/blobs", {
      method: "POST",
      body: { content: encodeUpload(upload), encoding: "base64" },
    });
  }

  /** Only a commit takes many files in one request. It goes to a branch of its own, so the site never has half. */
  private async sendBatch(
    batch: readonly Upload[],
    branchName: string,
    expectedHeadOid: string,
  ): Promise<string> {
    const input = {
      branch: { repositoryNameWithOwner: this.api.settings.repo, branchName },
      expectedHeadOid,
      message: { headline: "Hold files for the editor [skip ci]" },
      fileChanges: {
        additions: batch.map((upload) => ({ path: `uploads/${upload.sha}`, contents: encodeUpload(upload) })),
      },
    };
    type Answer = { createCommitOnBranch: { commit: { oid: string } } };
    return (await this.api.graphql<Answer>(COMMIT_FILES, { input })).createCommitOnBranch.commit.oid;
  }

  async send(uploads: readonly Upload[], base: string, onProgress?: Progress): Promise<void> {
    const tooLarge = uploads.find(({ bytes }) => bytes.length > LARGEST_FILE);
    if (tooLarge)
      throw new StorageError(
        `${quote(baseName(tooLarge.path))} is ${megabytes(tooLarge.bytes.length)}, and GitHub takes ${megabytes(LARGEST_FILE)} at most. Make it smaller, or put it elsewhere and link to it.`,
      );
    const left = [...new Map(uploads.map((upload) => [upload.sha, upload])).values()].filter(
      ({ sha }) => !this.sent.has(sha),
    );
    const branch = left.length > MOST_ONE_BY_ONE ? `editor-upload-${crypto.randomUUID()}` : undefined;
    if (branch)
      await this.api.call("/git/refs", { method: "POST", body: { ref: `refs/heads/${branch}`, sha: base } });
    let [head, done] = [base, uploads.length - left.length];
    try {
      for (const batch of branch ? splitIntoBatches(left) : left.map((upload) => [upload])) {
        onProgress?.(done, uploads.length);
        if (branch && batch.length > 1) head = await this.sendBatch(batch, branch, head);
        else await this.sendOne(batch[0] as Upload);
        for (const { sha } of batch) this.sent.add(sha);
        done += batch.length;
      }
      onProgress?.(done, uploads.length);
    } finally {
      // The files outlive the branch, as single blobs do. A branch that is left behind does no harm.
      if (branch)
        await this.api.call(`/git/refs/heads/${branch}`, { method: "DELETE" }).catch(() => undefined);
    }
  }
}
