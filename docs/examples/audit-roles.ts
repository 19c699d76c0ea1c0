// Lists who holds each role in one customer, the current one by default.
// Usage: audit-roles.ts [CID]
import { connect } from "./connect.js";

const [cid] = process.argv.slice(2);
const { client, close } = await connect();

const holders = new Map<string, string[]>();
for await (const user of client.users.listUsers({ sort: "uid|asc" })) {
  for await (const grant of client.roles.combinedUserRolesV1.paginate({ user_uuid: user.uuid, cid })) {
    const role = grant.role_name ?? grant.role_id;
    holders.set(role, [...(holders.get(role) ?? []), `${user.uid} (${grant.grant_type})`]);
  }
}

for (const [role, users] of [...holders].sort()) console.log([role, ...users].join("\n  "));
await close();
