// Compliance findings. They are worked out as they are needed, since a large world has millions.
import type { Matcher, Readers } from "../../fql/matcher.js";
import { RULES } from "../../world/fixtures.js";
import type { Cluster, Container, Image, Rule } from "../../world/model.js";
import type { Context } from "../context.js";
import { matcherOf } from "../listing.js";

/** The outcome of one rule on one asset. A rule about an image is found once in each of its containers. */
export interface Finding {
  rule: Rule;
  image: Image;
  container: Container | undefined;
  hasFailed: boolean;
}

export type FindingContext = Context<{ filter?: string }>;

const readers: Readers<Finding> = {
  asset_type: ({ rule }) => rule.assetType,
  cid: ({ image }) => image.cid,
  "cloud_info.cloud_account_id": ({ container }) => container?.cluster.accountId,
  "cloud_info.cloud_provider": ({ container }) => container?.cluster.provider,
  "cloud_info.cloud_region": ({ container }) => container?.cluster.region,
  "cloud_info.cluster_name": ({ container }) => container?.cluster.name,
  "cloud_info.namespace": ({ container }) => container?.namespace,
  "compliance_finding.framework": () => "CIS",
  "compliance_finding.id": ({ rule }) => rule.id,
  "compliance_finding.name": ({ rule }) => rule.name,
  "compliance_finding.severity": ({ rule }) => rule.severity,
  container_id: ({ container }) => container?.id,
  container_name: ({ container }) => container?.name,
  image_digest: ({ image }) => image.digest,
  image_id: ({ image }) => image.id,
  image_registry: ({ image }) => image.registry,
  image_repository: ({ image }) => image.repository,
  image_tag: ({ image }) => image.tag,
  severity: ({ rule }) => rule.severity,
};

export const findingMatcher = (context: FindingContext): Matcher<Finding> => matcherOf(context, readers);

export function findingsOf(image: Image, matches: Matcher<Finding>): Finding[] {
  const findings: Finding[] = [];
  for (const rule of RULES) {
    for (const container of image.containers.length > 0 ? image.containers : [undefined]) {
      const asset = rule.assetType === "image" ? image : container;
      const finding = asset && { rule, image, container, hasFailed: asset.failedRules.includes(rule) };
      if (finding && matches(finding)) findings.push(finding);
    }
  }
  return findings;
}

/** The distinct assets, rules and clusters among some findings. */
export class Tally {
  readonly assessed = { image: new Set<object>(), container: new Set<object>() };
  readonly failed = { image: new Set<object>(), container: new Set<object>() };
  readonly rules = new Set<Rule>();
  readonly failedRules = new Set<Rule>();
  readonly clusters = new Set<Cluster>();

  add({ rule, image, container, hasFailed }: Finding): void {
    const asset = rule.assetType === "container" && container ? container : image;
    this.assessed[rule.assetType].add(asset);
    this.rules.add(rule);
    if (container) this.clusters.add(container.cluster);
    if (!hasFailed) return;
    this.failed[rule.assetType].add(asset);
    this.failedRules.add(rule);
  }
}

/** A tally of the matching findings for each key, in the order of `keys`. A key without findings is left out. */
export function tallyBy<Key>(
  context: FindingContext,
  keys: readonly Key[],
  keyOf: (finding: Finding) => Key | undefined,
): [Key, Tally][] {
  const matches = findingMatcher(context);
  const tallies = new Map<Key | undefined, Tally>(keys.map((key) => [key, new Tally()]));
  for (const image of context.world.imagesOf(context.viewer)) {
    for (const finding of findingsOf(image, matches)) tallies.get(keyOf(finding))?.add(finding);
  }
  return [...(tallies as Map<Key, Tally>)].filter(([, tally]) => tally.rules.size > 0);
}
