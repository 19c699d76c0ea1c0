// A request's path, from top to bottom.
import type { Call, Pipeline, Plan, Send, Step } from "./call.js";
import { retry } from "./steps/retry.js";

interface PipelineParts {
  startCall: (plan: Plan) => Call;
  schedule: Step;
  /** Token calls have none. */
  authorize?: Step;
  route: Step;
  attempt: Send;
}

const report: Step = async (call, next) => {
  const startedAt = performance.now();
  call.events.request(call.url);
  const outcome = await next(call);
  if (outcome.kind === "reply") call.events.response(outcome.reply, performance.now() - startedAt);
  return outcome;
};

export function createPipeline({ startCall, schedule, authorize, route, attempt }: PipelineParts): Pipeline {
  const steps = [
    retry, // repeats a read after a transient failure, and a write that was never sent
    schedule, // waits for a turn in the customer's lane, and queues again after a 429
    authorize, // adds the token, after every wait, and replaces a dead one
    route, // chooses the host, after the login, and follows a move to another region
    report, // tells onEvent
  ];
  const send = steps.reduceRight<Send>((next, step) => (step ? (call) => step(call, next) : next), attempt);

  return async (plan) => {
    const outcome = await send(startCall(plan));
    if (outcome.kind === "failure") throw outcome.error;
    return outcome.reply;
  };
}
