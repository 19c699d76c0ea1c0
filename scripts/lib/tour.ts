// One call of each operation, made from the spec's examples. In this order they all succeed on a new sandbox.
import { endpoints, spec } from "../../src/spec/published.js";
import { type ExampleCall, exampleCall } from "../../src/spec/examples.js";

export const tour: ExampleCall[] = endpoints
  .filter((endpoint) => endpoint.takesToken)
  .map((endpoint) => exampleCall(spec, endpoint));

export interface Access {
  baseUrl: string;
  clientId: string;
  clientSecret: string;
  fetch: (url: string, init: RequestInit) => Promise<Response>;
}

export async function logIn({ baseUrl, clientId, clientSecret, fetch }: Access): Promise<string> {
  const body = new URLSearchParams({ client_id: clientId, client_secret: clientSecret });
  const response = await fetch(`${baseUrl}/oauth2/token`, { method: "POST", body });
  if (response.status !== 201) throw new Error(`The token call gave ${response.status}: ${await response.text()}`);
  return ((await response.json()) as { access_token: string }).access_token;
}

/** Makes the tour with plain fetch, and gives each reply's body. */
export async function walkTour(access: Access, inspect?: (response: Response) => void): Promise<Map<string, unknown>> {
  const authorization = `Bearer ${await logIn(access)}`;
  const replies = new Map<string, unknown>();
  for (const { id, method, target, body, status } of tour) {
    const headers = { authorization, ...(body !== undefined && { "content-type": "application/json" }) };
    const response = await access.fetch(access.baseUrl + target, { method, headers, body: JSON.stringify(body) });
    if (response.status !== status) throw new Error(`${id} gave ${response.status}: ${await response.text()}`);
    inspect?.(response);
    replies.set(id, await response.json());
  }
  return replies;
}
