// What the sandbox stores. Every reply is computed from these. Times are in milliseconds.

export const SEVERITIES = ["Low", "Medium", "High", "Critical"] as const;
export type Severity = (typeof SEVERITIES)[number];
/** Only a finding that a test adds can have one of the rare severities. */
export type FindingSeverity = Severity | "Unknown" | "Negligible" | "Informational";

/** The parent or one of its children. */
export interface Customer {
  readonly cid: string;
  readonly name: string;
  readonly parentCid?: string;
  readonly singleSignOn: boolean;
}

export interface Role {
  id: string;
  name: string;
  description: string;
  /** The owner of a custom role. */
  cid?: string;
}

/** A built-in role belongs to every customer, and a custom one only to its owner and that customer's users. */
export const belongsTo = (role: Role, cid: string): boolean => (role.cid ?? cid) === cid;

export interface Grant {
  cid: string;
  role: Role;
  type: "direct" | "inherited";
  expiresAt?: number | undefined;
}

export interface User {
  uuid: string;
  cid: string;
  uid: string;
  firstName?: string | undefined;
  lastName?: string | undefined;
  status: string;
  factors: string[];
  createdAt: number;
  updatedAt: number;
  lastLoginAt?: number | undefined;
  grants: Grant[];
}

/** Something that the real service would have emailed or reset. */
export interface Notice {
  kind: "activation" | "reset_password" | "reset_2fa";
  /** The user's email address. */
  to: string;
  uuid: string;
  cid: string;
  at: string;
}

export interface Package {
  name: string;
  version: string;
  nameVersion: string;
  type: string;
  license: string;
  isAiRelated: boolean;
  vulnerabilities: Vulnerability[];
}

export interface Vulnerability {
  cve: string;
  package: Package;
  severity: FindingSeverity;
  rating: FindingSeverity;
  description: string;
  fixedIn: string | undefined;
  isZeroDay: boolean;
  publishedAt: number;
}

export interface Detection {
  name: string;
  type: string;
  severity: FindingSeverity;
}

export interface Rule {
  id: string;
  name: string;
  severity: 1 | 2 | 3 | 4;
  assetType: "image" | "container";
}

export interface Cluster {
  id: string;
  cid: string;
  name: string;
  provider: string;
  region: string;
  accountId: string;
}

export interface Container {
  id: string;
  name: string;
  cluster: Cluster;
  namespace: string;
  isRunning: boolean;
  failedRules: readonly Rule[];
}

export interface ImageName {
  id: string;
  digest: string;
  registry: string;
  repository: string;
  tag: string;
}

export interface OperatingSystem {
  name: string;
  version: string;
  endOfLife: string;
}

/** An image that others are built on. It counts as a base image only while it is registered as one. */
export interface Foundation extends ImageName {
  cid: string;
  os: OperatingSystem;
  packages: readonly Package[];
}

export interface BaseImage extends Partial<ImageName> {
  uuid: string;
  cid: string;
}

export type AssessmentError = "image_pull" | "image_push" | "missing_config" | "unsupported_schema_version";

/** What a test has said of one vulnerability in one image. */
export interface Finding {
  firstSeen: number | undefined;
  cvssScore: string | undefined;
}

export interface Image extends ImageName {
  indexDigest?: string | undefined;
  findings?: ReadonlyMap<Vulnerability, Finding>;
  cid: string;
  architecture: string;
  os: OperatingSystem;
  source: string;
  submitter: string;
  firstSeen: number;
  lastSeen: number;
  foundation: Foundation | undefined;
  packages: readonly Package[];
  vulnerabilities: readonly Vulnerability[];
  detections: readonly Detection[];
  containers: readonly Container[];
  failedRules: readonly Rule[];
  /** Why a first try at assessing the image failed, if one did. */
  firstError: AssessmentError | undefined;
  overrides?: Record<string, unknown>;
}

export interface Alert {
  cid: string;
  name: string;
  description: string;
  event: string;
  severity: Severity;
  containers: readonly Pick<Container, "id">[];
  firstSeen: number;
  lastSeen: number;
}

export const isOsPackage = (entry: Package): boolean => entry.type.toLowerCase() === "os";
