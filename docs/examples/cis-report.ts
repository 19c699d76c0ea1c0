// Lists the CIS rules that each image fails.
import { connect } from "./connect.js";

const { client, close } = await connect();

const assessments = client.compliance.extAggregateImageAssessments.paginate({
  filter: (f) => f.eq("compliance_finding.framework", "CIS"),
});

const failures = new Map<string, string[]>();
for await (const { image_registry, image_repository, image_tag, recommendation_id, name, status } of assessments) {
  if (status?.toLowerCase() !== "failed") continue;
  const image = `${image_registry}/${image_repository}:${image_tag}`;
  failures.set(image, [...(failures.get(image) ?? []), `${recommendation_id} ${name}`]);
}

for (const [image, rules] of failures) console.log([image, ...rules].join("\n  "));
await close();
