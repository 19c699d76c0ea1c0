import { fromBase64, toBase64Url } from "../../../util/base64.js";
import type { Matcher } from "../../fql/matcher.js";
import { badRequest, quoted } from "../../refusal.js";
import { RULES } from "../../world/fixtures.js";
import type { Cluster, Image, Rule } from "../../world/model.js";
import type { Answer, Handlers, Schemas } from "../context.js";
import { countOf, limitOf, sortBy } from "../listing.js";
import { type Finding, type FindingContext, findingMatcher, findingsOf, type Tally, tallyBy } from "./findings.js";

type AssetType = Rule["assetType"];

const FRAMEWORK = {
  authority: "CIS",
  framework: "CIS",
  framework_version: "1.0.0",
  framework_name_version: "CIS 1.0.0",
};

const byRule = (context: FindingContext): [Rule, Tally][] => tallyBy<Rule>(context, RULES, (finding) => finding.rule);
const byCluster = (context: FindingContext): [Cluster, Tally][] =>
  tallyBy(context, context.world.clusters, (finding) => finding.container?.cluster);

const percentage = (part: number, whole: number): number => (whole === 0 ? 0 : Math.round((part / whole) * 1000) / 10);
const statusOf = (hasFailed: boolean): string => (hasFailed ? "failed" : "passed");
const perSeverity = (count: (severity: number) => number): Required<Schemas["FailedRuleCounts"]> => ({
  1: count(1),
  2: count(2),
  3: count(3),
  4: count(4),
});
const countRules = (rules: Iterable<Rule>): Required<Schemas["FailedRuleCounts"]> =>
  perSeverity((severity) => countOf([...rules], (rule) => rule.severity === severity));

/** The image rules among an image's matching findings, each once. */
function imageRulesOf(image: Image, matches: Matcher<Finding>): Rule[] {
  return [...new Set(findingsOf(image, matches).map((finding) => finding.rule))].filter(
    (rule) => rule.assetType === "image",
  );
}

function imageName({ digest, registry, repository, tag }: Image): Schemas["ImageFailures"] {
  return { image_digest: digest, image_registry: registry, image_repository: repository, image_tag: tag };
}

const toImageAssessment = (image: Image, rule: Rule): Schemas["ImageAssessment"] => ({
  ...FRAMEWORK,
  ...imageName(image),
  cid: image.cid,
  image_id: image.id,
  recommendation_id: rule.id,
  name: rule.name,
  severity: rule.severity,
  status: statusOf(image.failedRules.includes(rule)),
});

function toClusterAssessment([cluster, { assessed, failed, rules, failedRules }]: [
  Cluster,
  Tally,
]): Schemas["ClusterAssessment"] {
  const assets = assessed.image.size + assessed.container.size;
  const { 3: high, 4: critical } = countRules(failedRules);
  return {
    cid: cluster.cid,
    cluster_name: cluster.name,
    cloud_account_id: cluster.accountId,
    cloud_provider: cluster.provider,
    cloud_region: cluster.region,
    passed_rules: rules.size - failedRules.size,
    failed_rules: failedRules.size,
    failed_critical_rules: critical,
    failed_high_rules: high,
    failed_rules_list: RULES.flatMap((rule) => (failedRules.has(rule) ? rule.id : [])).join(","),
    total_containers: assessed.container.size,
    total_images: assessed.image.size,
    non_compliant_containers: failed.container.size,
    non_compliant_images: failed.image.size,
    percentage_of_compliant_assets: percentage(assets - failed.image.size - failed.container.size, assets),
  };
}

const toRuleAssessment = ([rule, { assessed, failed, clusters }]: [Rule, Tally]): Schemas["RuleAssessment"] => ({
  rule_id: rule.id,
  name: rule.name,
  authority: FRAMEWORK.authority,
  severity: rule.severity,
  asset_type: rule.assetType,
  clusters: clusters.size,
  clusters_list: [...clusters]
    .map((cluster) => cluster.name)
    .sort()
    .join(","),
  total_containers: assessed.container.size,
  total_images: assessed.image.size,
  passed_containers: assessed.container.size - failed.container.size,
  passed_images: assessed.image.size - failed.image.size,
  failed_containers: failed.container.size,
  failed_images: failed.image.size,
});

/** The sandbox applies every filter field, so none is ever reported as not applicable. */
const summary = <Name extends keyof Schemas>(record: Schemas[Name] & object): Answer<Schemas[Name][]> => ({
  resources: [{ ...record, not_applicable_filters: "" }],
});

function failedAssetsByRule(context: FindingContext, assetType: AssetType): Answer<Schemas["FailedAssetsByRule"][]> {
  const rules = byRule(context)
    .map(([{ id, name, severity }, { failed }]): Schemas["FailedRule"] => ({
      recommendation_id: id,
      name,
      severity,
      asset_count: failed[assetType].size,
    }))
    .filter((rule) => rule.asset_count !== 0);
  return summary<"FailedAssetsByRule">({ rules: sortBy(rules, (rule) => rule.asset_count, "desc") });
}

function failedAssetsBySeverity(context: FindingContext, assetType: AssetType): Answer<Schemas["FailedAssetCounts"][]> {
  const tallies = new Map(tallyBy<number>(context, [1, 2, 3, 4], (finding) => finding.rule.severity));
  return summary<"FailedAssetCounts">(perSeverity((severity) => tallies.get(severity)?.failed[assetType].size ?? 0));
}

// Images are only ever appended, so a position stays valid while the world changes.
const encodeCursor = (position: number): string => toBase64Url(`image:${position}`);

function decodeCursor(after: string): number {
  const position = /^image:(\d+)$/.exec(fromBase64(after))?.[1];
  return Number(position ?? badRequest(`after must be the value from an earlier reply, not ${quoted(after)}`));
}

export const complianceHandlers: Handlers = {
  extAggregateClusterAssessments: (context) => ({ resources: byCluster(context).map(toClusterAssessment) }),

  extAggregateImageAssessments(context) {
    const { world, viewer, query } = context;
    const matches = findingMatcher(context);
    const images = world.imagesOf(viewer);
    const results: Schemas["ImageAssessment"][] = [];
    let room = limitOf(context);
    for (let position = query.after ? decodeCursor(query.after) : 0; position < images.length; position++) {
      const image = images[position] as Image;
      const rules = imageRulesOf(image, matches);
      if (rules.length > 0 && room-- === 0) return { resources: { results, after: encodeCursor(position) } };
      results.push(...rules.map((rule) => toImageAssessment(image, rule)));
    }
    return { resources: { results, after: "" } };
  },

  extAggregateRulesAssessments: (context) => ({ resources: byRule(context).map(toRuleAssessment) }),

  extAggregateFailedContainersByRulesPath: (context) => failedAssetsByRule(context, "container"),

  extAggregateFailedContainersCountBySeverity: (context) => failedAssetsBySeverity(context, "container"),

  extAggregateFailedImagesByRulesPath: (context) => failedAssetsByRule(context, "image"),

  extAggregateFailedImagesCountBySeverity: (context) => failedAssetsBySeverity(context, "image"),

  extAggregateFailedRulesByClusters: (context) => ({
    resources: byCluster(context)
      .filter(([, tally]) => tally.failedRules.size > 0)
      .map(([{ id, name }, tally]): Schemas["ClusterFailures"] => ({
        ...countRules(tally.failedRules),
        cluster_id: id,
        cluster_name: name,
      })),
  }),

  extAggregateFailedRulesByImages(context) {
    const matches = findingMatcher(context);
    const images = context.world.imagesOf(context.viewer).flatMap((image): Schemas["ImageFailures"] | [] => {
      const rules = imageRulesOf(image, matches).filter((rule) => image.failedRules.includes(rule));
      return rules.length > 0 ? { ...countRules(rules), ...imageName(image) } : [];
    });
    return summary<"FailuresByImage">({ images });
  },

  extAggregateFailedRulesCountBySeverity: (context) => ({
    resources: [countRules(byRule(context).flatMap(([, tally]) => [...tally.failedRules]))],
  }),

  extAggregateRulesByStatus(context) {
    const list = byRule(context).map(([{ id, name }, { failedRules }]): Schemas["RuleStatus"] => ({
      recommendation_id: id,
      name,
      status: statusOf(failedRules.size > 0),
    }));
    const passed = countOf(list, (rule) => rule.status === "passed");
    return summary<"RulesByStatus">({
      rule_status_list: list,
      percentage_of_passed_rules: percentage(passed, list.length),
    });
  },
};
