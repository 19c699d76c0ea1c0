// What is the same for every seed. The spec's examples name these records, so each sample runs as it is printed.
import type { Cluster, Customer, Role, Rule } from "./model.js";

export const PARENT: Customer = {
  cid: "0123456789abcdef0123456789abcdef",
  name: "Example Holdings",
  singleSignOn: false,
};

export const CUSTOMERS: readonly [Customer, Customer, Customer] = [
  PARENT,
  { cid: "1123456789abcdef0123456789abcdef", name: "Example Retail", parentCid: PARENT.cid, singleSignOn: false },
  { cid: "2123456789abcdef0123456789abcdef", name: "Example Labs", parentCid: PARENT.cid, singleSignOn: true },
];

export const CHILDREN = CUSTOMERS.slice(1);

export const EXAMPLE_USER_UUIDS = [1, 2, 3].map((number) => `7c1e4b52-90ad-4f36-8b21-5d0c6e9a1f0${number}`);
export const EXAMPLE_BASE_IMAGE_UUID = "e5d8a3b0-1c74-4962-8f3d-6b2a9c0e7d01";
export const EXAMPLE_IMAGE = {
  id: "5b0d7e1c9a3f48d2b6c4e8a07f19d3c5a2e64b8d0c7f31a9e5d2b4c6f8a01e37",
  digest: "c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042",
  registry: "registry.example.com",
  repository: "shop/checkout",
  tag: "1.4.2",
};

export const BUILT_IN_ROLES: readonly Role[] = [
  { id: "security_analyst", name: "Security Analyst", description: "Reads and triages findings." },
  { id: "dashboard_admin", name: "Dashboard Admin", description: "Creates and shares dashboards." },
  { id: "account_admin", name: "Account Admin", description: "Manages users, roles and settings." },
  { id: "image_admin", name: "Image Admin", description: "Manages registries and base images." },
  { id: "compliance_auditor", name: "Compliance Auditor", description: "Reads compliance results." },
  { id: "incident_responder", name: "Incident Responder", description: "Acts on container alerts." },
  { id: "read_only", name: "Read Only", description: "Sees everything and changes nothing." },
];

export const ROLES: readonly Role[] = [
  ...BUILT_IN_ROLES,
  ...CUSTOMERS.map(({ cid, name }, index) => ({
    id: `${index}e57c0de`.repeat(4),
    name: `Release Manager (${name})`,
    description: "Approves images for release.",
    cid,
  })),
];

/** Built-in roles that the vendor's sample scripts use. No seeded user holds one, so that a seed's data never changes. */
export const UNSEEDED_ROLES: readonly Role[] = [
  { id: "falcon_console_guest", name: "Falcon Console Guest", description: "Logs in and reads the documentation." },
  { id: "remote_responder", name: "Remote Responder", description: "Runs commands on hosts." },
  { id: "security_lead", name: "Security Lead", description: "Manages findings and the people who triage them." },
];

export const CLUSTERS: readonly Cluster[] = CUSTOMERS.flatMap(({ cid }, owner) =>
  [
    { stage: "prod", provider: "aws", region: "us-east-1" },
    owner === 0
      ? { stage: "staging", provider: "azure", region: "westeurope" }
      : { stage: "dev", provider: "gcp", region: "europe-west1" },
  ].map(({ stage, provider, region }, index) => ({
    id: `b7e2d4a1-63c9-4f05-9a8e-1c3f5d7b9e${owner}${index}`,
    cid,
    name: `${["core", "retail", "labs"][owner]}-${stage}`,
    provider,
    region,
    accountId: `1000000000${owner}${index}`,
  })),
);

/** Rules in the style of a CIS benchmark, with how often an asset fails each. They are not the benchmark's text. */
export const RULES: readonly (Rule & { failureRate: number })[] = [
  { id: "4.1", assetType: "image", severity: 3, failureRate: 0.3, name: "Run as a user other than root" },
  { id: "4.2", assetType: "image", severity: 2, failureRate: 0.08, name: "Build on a trusted base image" },
  { id: "4.3", assetType: "image", severity: 1, failureRate: 0.2, name: "Install only the packages that are needed" },
  { id: "4.6", assetType: "image", severity: 1, failureRate: 0.35, name: "Declare a health check" },
  { id: "4.8", assetType: "image", severity: 2, failureRate: 0.12, name: "Remove setuid and setgid bits" },
  { id: "4.9", assetType: "image", severity: 1, failureRate: 0, name: "Add files with COPY" },
  { id: "4.10", assetType: "image", severity: 4, failureRate: 0.05, name: "Keep secrets out of the build file" },
  { id: "5.4", assetType: "container", severity: 4, failureRate: 0.04, name: "Run without privileged mode" },
  { id: "5.9", assetType: "container", severity: 3, failureRate: 0.06, name: "Stay off the host's network" },
  { id: "5.10", assetType: "container", severity: 2, failureRate: 0.25, name: "Set a memory limit" },
  { id: "5.12", assetType: "container", severity: 1, failureRate: 0.4, name: "Mount the root file system read-only" },
  { id: "5.31", assetType: "container", severity: 4, failureRate: 0, name: "Do not mount the runtime's socket" },
];
