import { PARENT } from "../world/fixtures.js";
import type { Customer } from "../world/model.js";
import type { World } from "../world/world.js";
import { checkInput } from "./input.js";

/** A child of the parent, with no users or images yet. */
export interface NewCustomer {
  name: string;
}

export function addCustomer(world: World, given: NewCustomer): Customer {
  checkInput("NewCustomer", given, "customer");
  const { random } = world;
  const customer = { cid: random.hex(32), name: given.name, parentCid: PARENT.cid, singleSignOn: false };
  world.customers.push(customer);
  // Its images' containers need somewhere to run.
  world.clusters.push({
    id: random.uuid(),
    cid: customer.cid,
    name: `customer-${world.customers.length}-prod`,
    provider: "aws",
    region: "us-east-1",
    accountId: String(200_000_000_000 + world.customers.length),
  });
  return customer;
}
