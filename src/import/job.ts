import type { Findings } from "./findings";
import type { StoredEdition } from "./store/edition";
import type { ImportOptions, PortraitSources } from "./types";
import type { Zone } from "./values/moment";

/** What every step of one import works with. */
export interface Job {
  edition: StoredEdition;
  /** The keys of `set` are fields here, whatever they were called. */
  options: ImportOptions;
  /** `--time-zone`, once it is read. */
  askedZone?: Zone;
  portraits?: PortraitSources;
  /** The file is this site's own export, in which a stand-in is an entry like any other. */
  keepsStandIns?: boolean;
  problems: Findings;
}
