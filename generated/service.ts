// Written by `npm run generate`. Do not edit: change openapi/ or scripts/generate/.

/** The version of this package. */
export const version = "0.6.0";

/** The host of each region. */
export const regions = {
  "us-1": "api.crowdstrike.com",
  "us-2": "api.us-2.crowdstrike.com",
  "us-3": "api.us-3.crowdstrike.com",
  "eu-1": "api.eu-1.crowdstrike.com",
  "us-gov-1": "api.laggar.gcw.crowdstrike.com",
  "us-gov-2": "api.us-gov-2.crowdstrike.mil",
} as const;

/** The regions that send a customer on to the right one among them. */
export const commercialRegions = ["us-1", "us-2", "us-3", "eu-1"] as const;

/** The rate limit of calls that have no valid token. */
export const anonymousRateLimit = 15;

export const tokenOperations = {
  issue: { id: "oauth2AccessToken", path: "/oauth2/token" },
  revoke: { id: "oauth2RevokeToken", path: "/oauth2/revoke" },
} as const;
