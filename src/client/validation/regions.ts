import { commercialRegions, regions } from "../../../generated/service.js";
import type { Region } from "../types/options.js";

const isRegion = (name: string): name is Region => name in regions;

const ALL_REGIONS: Region[] = Object.keys(regions).filter(isRegion);

export const originOf = (region: Region): string => `https://${regions[region]}`;

export const COMMERCIAL_ORIGINS: string[] = commercialRegions.map(originOf);

/** The vendor's tools write us-gov-1 as `usgov1`, `US_GOV_1` or `gov1`. */
const plainSpelling = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[-_]/g, "")
    .replace(/^usgov/, "gov");

export function findRegion(name: string): Region | undefined {
  const wanted = plainSpelling(name);
  // Any commercial region leads to the right one.
  if (wanted === "autodiscover") return commercialRegions[0];
  return ALL_REGIONS.find((region) => plainSpelling(region) === wanted);
}
