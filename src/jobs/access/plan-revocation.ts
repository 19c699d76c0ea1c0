import { AuthError, type Client, type GrantV2 } from "../../index.js";
import { distinct } from "../../util/collections.js";
import { inParallel } from "../../util/parallel.js";
import { type ChildrenOption, childrenToCover } from "../children.js";
import { checkNames, invalid, readSwitch, readTexts } from "../options.js";
import { CUSTOMERS_AT_ONCE, customersOf, grantsIn, type HeldRole, toHeldRole } from "./grants.js";
import { accountOf, asHeld, type Change, type Plan, roleChanges, toPlan } from "./plan.js";
import { listRoles, pickRoles } from "./roles.js";
import { findTarget, type Target, type TargetOptions } from "./target.js";

export type RevocationRequest = TargetOptions &
  ChildrenOption &
  (
    | {
        /** Each by its ID or its name. They are taken in one customer, and looked for in all the others. */
        roles: readonly string[];
        all?: false | undefined;
      }
    | {
        /** Takes every direct grant in every customer, or only in `customer` if that is given. */
        all: true;
        roles?: undefined;
      }
  );

/** What a user holds in one customer. */
interface Holding {
  cid: string;
  direct: GrantV2[];
  inherited: GrantV2[];
}

async function readHolding({ client, user: { uuid } }: Target, cid: string, signal?: AbortSignal): Promise<Holding> {
  const all = await grantsIn(client, { uuid, cid }, { signal });
  // The service's words for the kinds of grant are not published, so the direct ones are told by a query of their own.
  const direct = all.length > 0 ? await grantsIn(client, { uuid, cid }, { signal }, true) : [];
  const inherited = [...all];
  for (const { role_id, grant_type } of direct) {
    const index = inherited.findIndex((grant) => grant.role_id === role_id && grant.grant_type === grant_type);
    if (index >= 0) inherited.splice(index, 1);
  }
  return { cid, direct, inherited };
}

/** The children in which the user could hold a role, or `undefined` if that is not known. */
async function childrenFor(
  { client, user, subject }: Target,
  request: RevocationRequest,
): Promise<string[] | undefined> {
  const isNamed = request.customer !== undefined;
  if (isNamed && request.all) return [];
  const children = await childrenToCover(client, request);
  if (children || !isNamed || user.cid !== subject.cid) return children;
  // If a login to the user's own customer works, that is a child, and they can hold roles nowhere else.
  return childrenToCover(client.forCustomer(subject.cid), request).catch((error: unknown) => {
    if (!(error instanceof AuthError)) throw error;
    return undefined;
  });
}

function revoking({ user, subject }: Target, { cid, direct }: Holding, roles: HeldRole[]): Change[] {
  const before = accountOf(user, direct.map(toHeldRole));
  return roleChanges(
    "revoke",
    { ...subject, cid },
    before,
    distinct(roles, ({ id }) => id),
  );
}

function planEveryRole(target: Target, holdings: Holding[]): Plan {
  const changes = holdings.flatMap((holding) => revoking(target, holding, holding.direct.map(toHeldRole)));
  return toPlan(changes, { remaining: holdings.flatMap(({ inherited }) => inherited) });
}

function planNamedRoles(target: Target, here: Holding, elsewhere: Holding[], roles: HeldRole[]): Plan {
  const taken = roles.flatMap((role) => {
    const grant = here.direct.find(({ role_id }) => role_id === role.id);
    if (grant) return toHeldRole(grant);
    // A new grant can take a while to show, so a role that is not seen at all is revoked too.
    return here.inherited.some(({ role_id }) => role_id === role.id) ? [] : role;
  });
  const staying = [...here.inherited, ...elsewhere.flatMap(({ direct, inherited }) => [...direct, ...inherited])];
  const remaining = staying.filter(({ role_id }) => roles.some(({ id }) => id === role_id));
  return toPlan(revoking(target, here, taken), { remaining });
}

/** Plans to take some roles from a user, or all of them. It only reads. What it cannot take is in `remaining`. */
export async function planRevocation(parent: Client, request: RevocationRequest): Promise<Plan> {
  checkNames(request, ["user", "roles", "all", "customer", "children", "signal"]);
  const isAll = readSwitch("all", request.all);
  if (isAll && request.roles !== undefined) throw invalid("roles", "left out if all is true");
  const names = isAll ? [] : readTexts("roles", request.roles);
  const { signal } = request;
  const target = await findTarget(parent, request);
  const { cid } = target.subject;
  const roles = isAll ? [] : pickRoles(await listRoles(target.client, { cid, signal }), names, "roles");

  const children = await childrenFor(target, request);
  const isOnlyHere = isAll && request.customer !== undefined;
  const others = isOnlyHere ? [] : customersOf(target.user.cid ?? cid, children ?? []).filter((each) => each !== cid);
  const here = await readHolding(target, cid, signal);
  const elsewhere = await inParallel(others, CUSTOMERS_AT_ONCE, (each) => readHolding(target, each, signal));
  const plan = isAll
    ? planEveryRole(target, [here, ...elsewhere])
    : planNamedRoles(
        target,
        here,
        elsewhere,
        roles.map((role) => asHeld(role)),
      );
  return { ...plan, hasUnlistedChildren: !children };
}
