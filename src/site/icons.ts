import { LIBRARY_ICONS } from "../content/model/home";
import { NETWORKS } from "./social-marks";

/** The icons of the package bootstrap-icons that content can bring onto a page. */
export const ICON_NAMES: readonly string[] = [...NETWORKS, ...LIBRARY_ICONS];
