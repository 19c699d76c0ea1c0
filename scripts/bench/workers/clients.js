import { createClient } from "container-security-client";

const credentials = { clientId: "sandbox-client-id", clientSecret: "sandbox-client-secret" };

export const ourClient = (baseUrl) => createClient({ baseUrl, ...credentials });

export async function vendorClient(baseUrl) {
  const { FalconClient } = await import("crowdstrike-falcon");
  // The SDK aims at the real service, so every URL is rewritten to loopback.
  const fetchApi = (url, init) => fetch(baseUrl + url.slice(url.indexOf("/", "https://".length)), init);
  return new FalconClient({ cloud: "us-1", ...credentials, fetchApi });
}
