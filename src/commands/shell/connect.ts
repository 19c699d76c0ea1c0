import { type Client, createClient, type Middleware } from "../../index.js";
import { readTarget } from "./environment.js";
import type { Arguments } from "./flags.js";
import { tell } from "./shell.js";

export async function connect(given: Arguments, middleware: Middleware[] = []): Promise<Client> {
  const target = await readTarget(given.isOn("sandbox"));
  if (given.isOn("sandbox") && process.stderr.isTTY) tell("This is made-up data from the sandbox.");
  return createClient({ ...target, memberCid: given.text("customer") ?? target.memberCid, middleware });
}
