import { formatTime } from "../../time.js";
import type { Grant, Role, User } from "../../world/model.js";
import type { Schemas } from "../context.js";

const MANAGING_GROUPS = {
  cid_group_id: "9d41c07be2a5486f8b3e61d7a0c5f294",
  cid_group_name: "All children",
  user_group_id: "4e8a2c60d1f74b93a5c7e09b3d6f1a82",
  user_group_name: "Managed services",
};

export const toGrant = (user: User, { cid, role, type }: Grant): Schemas["Grant"] => ({
  uuid: user.uuid,
  cid,
  role_id: role.id,
  role_name: role.name,
  grant_type: type,
  ...(type === "inherited" && { parent_cid: user.cid, ...MANAGING_GROUPS }),
});

export const toGrantV2 = (user: User, held: Grant): Schemas["GrantV2"] => ({
  ...toGrant(user, held),
  expires_at: held.expiresAt === undefined ? undefined : formatTime(held.expiresAt),
  user_type: "standard",
});

export const toLegacyRole = ({ id, name, description, cid }: Role): Schemas["LegacyRole"] => ({
  id,
  display_name: name,
  description,
  cid,
});

export const toRole = (role: Role): Schemas["Role"] => ({
  ...toLegacyRole(role),
  is_global: !role.cid,
  type: role.cid ? "custom" : "default",
});
