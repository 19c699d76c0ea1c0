const START = `import { createClient } from "container-security-client";
import { createSandbox } from "container-security-client/sandbox";

`;
const CLIENT = `${START}const client = createClient(createSandbox().clientOptions);

`;

export const FIRST_PROGRAM = `${CLIENT}const { resources } = await client.images.GetCombinedImages({
  filter: (f) => f.eq("vulnerability_severity", "Critical"),
  limit: 5,
});

for (const { repository, tag, vulnerabilities } of resources) {
  console.log(\`\${repository}:\${tag}\`, vulnerabilities, "vulnerabilities");
}
`;

export const EXAMPLES: Record<string, string> = {
  "Search images": FIRST_PROGRAM,

  "Read a whole list": `${CLIENT}const images = client.images.GetCombinedImages.paginate({
  filter: (f) => f.eq("container_running_status", true),
});

let count = 0;
for await (const image of images) if (image.vulnerabilities) count++;
console.log("%d running images have a vulnerability", count);
`,

  "List findings with their fixes": `import { listFindings } from "container-security-client/jobs";
${CLIENT}const findings = listFindings(client, { cves: ["CVE-2099-1001"], running: true });

for await (const { repository, tag, fixes } of findings) {
  console.log(\`\${repository}:\${tag}\`, fixes?.join("; "));
}
`,

  "Create a user with a role": `${CLIENT}const created = await client.users.createUserV1({
  body: { uid: "kim@example.com", first_name: "Kim" },
});

for (const { uuid, cid = "" } of created.resources) {
  await client.roles.userRolesActionV1({
    body: { action: "grant", uuid, cid, role_ids: ["security_analyst"] },
  });
  const grants = await client.roles.CombinedUserRolesV2({ user_uuid: uuid });
  console.table(grants.resources, ["role_name", "grant_type"]);
}
`,

  "Work across customers": `${START}const sandbox = createSandbox();
const parent = createClient(sandbox.clientOptions);

for (const { cid, name } of sandbox.customers.slice(1)) {
  const child = parent.forCustomer(cid);
  const { resources } = await child.images.AggregateImageCount();
  console.log(name, "has", resources[0]?.count, "images");
}
`,

  "Watch a retry": `${START}const sandbox = createSandbox({ latencyMs: 500 });
const client = createClient(sandbox.clientOptions);

sandbox.failNext("ReadContainerAlertsCount", { status: 503 });
const { resources } = await client.alerts.ReadContainerAlertsCount();
console.log(resources);
`,
};
