// The last thing that happens to an error before the caller gets it.
import { ContainerSecurityError } from "./errors.js";

/** An error can come back in, as an abort's reason or from a callback that calls a client. It then stays as it is. */
const handedOver = new WeakSet<object>();

/** Names the child, and takes the stack again: one taken in a timer, a queue or a shared login shows no caller. */
export function handOver(error: unknown, memberCid: string | undefined): unknown {
  if (!(error instanceof ContainerSecurityError) || handedOver.has(error)) return error;
  handedOver.add(error);
  if (memberCid) Reflect.set(error, "memberCid", memberCid);
  if ("captureStackTrace" in Error && Object.isExtensible(error)) Error.captureStackTrace(error, handOver);
  return error;
}

export async function forCaller<Value>(memberCid: string | undefined, call: () => Promise<Value>): Promise<Value> {
  try {
    return await call();
  } catch (error) {
    throw handOver(error, memberCid);
  }
}
