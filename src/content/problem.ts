/** A spot in the content folder. Only a text file has lines and columns; both count from 1. */
export interface SourceLocation {
  /** Relative to the content folder, with forward slashes. */
  file: string;
  line?: number;
  column?: number;
  /** The path to a JSON value, such as "[3].speakers[0]". */
  field?: string;
}

export interface Problem extends SourceLocation {
  severity: "error" | "warning";
  /** What is wrong. */
  message: string;
  /** What to do about it. */
  fix: string;
  /** It would be an error today, but the folder's older format ignored this field or file, so it is left out. */
  isLeftOut?: boolean;
}

export const isError = ({ severity }: Problem): boolean => severity === "error";

/** Something made up that a visitor would see. */
export interface StandIn extends SourceLocation {
  kind: "entry" | "image" | "link";
  /** The entry's name, the image's name or the link itself. */
  name: string;
}

/** What the checks have found so far. */
export class ProblemList {
  readonly all: Problem[] = [];
  readonly standIns: StandIn[] = [];

  error(place: SourceLocation, message: string, fix: string): void {
    this.all.push({ severity: "error", ...place, message, fix });
  }

  warning(place: SourceLocation, message: string, fix: string): void {
    this.all.push({ severity: "warning", ...place, message, fix });
  }

  standIn(place: SourceLocation, kind: StandIn["kind"], name: string): void {
    this.standIns.push({ ...place, kind, name });
  }

  get hasErrors(): boolean {
    return this.all.some(({ severity }) => severity === "error");
  }
}
