import { DAY } from "../time.js";
import { BUILT_IN_ROLES, CHILDREN, EXAMPLE_USER_UUIDS, PARENT, ROLES } from "./fixtures.js";
import { belongsTo, type Grant, type Role, type User } from "./model.js";
import { type Random, times } from "./random.js";
import { pickOwner } from "./seed-images.js";

const FIRST_NAMES = "Avery Blake Casey Devon Eden Farah Gale Hiro Imani Jules Kai Lena Mika Niko Oren Priya Zoë".split(
  " ",
);
const LAST_NAMES = "Stone Alder Birch Cole Dunmore Ember Frost Glen Hale Ivers Juniper Knoll Larch Moss O'Neil".split(
  " ",
);

const rolesOf = (cid: string): Role[] => ROLES.filter((role) => belongsTo(role, cid));

function seedGrants(random: Random, cid: string, isExample: boolean, epoch: number): Grant[] {
  const direct = (target: string, role: Role, isTemporary: boolean): Grant => ({
    cid: target,
    role,
    type: "direct",
    expiresAt: isTemporary ? epoch + (1 + random.below(30)) * DAY : undefined,
  });
  const [analyst, , ...others] = BUILT_IN_ROLES as [Role, ...Role[]];
  const held = isExample
    ? [analyst, ...others.slice(0, 2)]
    : new Set(times(1 + random.below(3), () => random.pick(rolesOf(cid))));
  const grants = [...held].map((role, index) => direct(cid, role, isExample ? index > 0 : random.chance(0.1)));

  // Some of the parent's staff manage the children through a group, and some have a role of their own there.
  if (cid === PARENT.cid && (isExample || random.chance(0.3))) {
    grants.push(...CHILDREN.map((child): Grant => ({ cid: child.cid, role: analyst, type: "inherited" })));
    if (isExample || random.chance(0.5)) grants.push(direct(CHILDREN[0]?.cid ?? cid, random.pick(others), false));
  }
  return grants;
}

export function seedUsers(random: Random, count: number, epoch: number): User[] {
  const namesakes = new Map<string, number>();
  return times(count, (index): User => {
    const exampleUuid = EXAMPLE_USER_UUIDS[index];
    const [firstName = "", lastName = ""] = [FIRST_NAMES, LAST_NAMES].map((names) =>
      index === 0 ? names[0] : random.pick(names),
    );
    const mailbox = `${firstName}.${lastName}`
      .normalize("NFD")
      .replace(/[^\w.]/g, "")
      .toLowerCase();
    const number = (namesakes.get(mailbox) ?? 0) + 1;
    namesakes.set(mailbox, number);

    const cid = exampleUuid ? PARENT.cid : pickOwner(random);
    const status = exampleUuid || random.chance(0.8) ? "active" : random.pick(["pending", "inactive"]);
    const createdAt = epoch - 40 * DAY - random.below((700 * DAY) / 1000) * 1000;
    const hasLoggedIn = status !== "pending";
    return {
      uuid: exampleUuid ?? random.uuid(),
      cid,
      uid: `${mailbox}${number > 1 ? number : ""}@example.com`,
      firstName,
      lastName,
      status,
      factors: hasLoggedIn && (exampleUuid || random.chance(0.7)) ? ["TOTP"] : [],
      createdAt,
      updatedAt: createdAt + random.below(10) * DAY,
      lastLoginAt: hasLoggedIn ? epoch - random.below((30 * DAY) / 1000) * 1000 : undefined,
      grants: seedGrants(random, cid, index === 0, epoch),
    };
  });
}
