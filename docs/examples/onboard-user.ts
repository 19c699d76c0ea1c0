// Onboards a user in a child customer, then offboards them. This one writes.
// Usage: onboard-user.ts [child CID] [email]
import { connect } from "./connect.js";

const [cid = "1123456789abcdef0123456789abcdef", uid = "noor.field@example.com"] = process.argv.slice(2);
const role_ids = ["security_analyst"];
const { client, close } = await connect();

// With no password given, the user gets an activation email.
const created = await client.users.createUserV1({ body: { cid, uid, firstName: "Noor", lastName: "Field" } });
const uuid = created.resources[0]?.uuid;
if (!uuid) throw new Error("The service returned no user");

try {
  await client.roles.userRolesActionV1({ body: { action: "grant", cid, uuid, role_ids } });
  // On the real service, a new grant can take more than 30 seconds to show.
  const grants = await client.roles.combinedUserRolesV1({ user_uuid: uuid, cid });
  console.log(`Onboarded ${uid} as ${grants.resources.map((grant) => grant.role_name).join(", ")}`);
  await client.roles.userRolesActionV1({ body: { action: "revoke", cid, uuid, role_ids } });
} finally {
  await client.users.deleteUserV1({ user_uuid: uuid });
  console.log(`Offboarded ${uid}`);
  await close();
}
