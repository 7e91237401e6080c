import { markLinkedPlace } from "../lib/search/places";

markLinkedPlace();
