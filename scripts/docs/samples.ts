// The TypeScript and curl samples of each operation, made from the spec's examples.
import { format } from "prettier";
import type { Endpoint } from "../../src/spec/model.js";
import { type Stop, tour } from "../lib/tour.js";

export interface Sample {
  lang: string;
  label: string;
  source: string;
}

const COLUMNS = 80;

/** Each sample is a whole program, which runs on the sandbox as it is. */
const TYPESCRIPT_START = `import { createClient } from "container-security-client";
import { createSandbox } from "container-security-client/sandbox";

// For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
const client = createClient(createSandbox().clientOptions);

`;
const CURL_START = "# Set BASE_URL to the sandbox or your region, and TOKEN to an access token.\n";

const shellQuote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
const shellLines = (parts: string[]): string => `${parts.join(" \\\n  ")}\n`;

function typescript({ id, group, query, body }: Stop, pages: boolean): string {
  const parameters = { ...query, body };
  const argument = JSON.stringify(parameters).replace(/^\{\}$/, "");
  if (!pages) return `const reply = await client.${group}.${id}(${argument});\nconsole.log(reply);`;
  const unlimited = JSON.stringify({ ...parameters, limit: undefined, offset: undefined, sort: undefined });
  return `// One page
    const { resources } = await client.${group}.${id}(${argument});
    console.log(resources);

    // Every record
    const all = client.${group}.${id}.paginate(${unlimited.replace(/^\{\}$/, "")});
    console.log((await all.toArray()).length, "records in all");`;
}

function curl({ method, path, query, body, target }: Stop): string {
  const authorization = '-H "Authorization: Bearer $TOKEN"';
  if (method === "GET") {
    const pairs = Object.entries(query).map(([name, value]) => `${name}=${String(value)}`);
    // Double quotes keep FQL's single quotes readable, where nothing in the text is special to the shell.
    const quoted = pairs.map((pair) => `--data-urlencode ${/["$`\\!]/.test(pair) ? shellQuote(pair) : `"${pair}"`}`);
    return shellLines([`curl -G "$BASE_URL${path}"`, authorization, ...quoted]);
  }
  const json =
    body === undefined
      ? []
      : ['-H "Content-Type: application/json"', `-d ${shellQuote(JSON.stringify(body, null, 2))}`];
  return shellLines([`curl -X ${method} "$BASE_URL${target}"`, authorization, ...json]);
}

/** The client makes the token calls by itself, so their samples are not a method's. */
const TOKEN_SAMPLES: Record<string, [typescript: string, curl: string[]]> = {
  oauth2AccessToken: [
    "// The first call logs in.\nconsole.log((await client.roles.queriesRolesV1()).resources);",
    ['--data-urlencode "client_id=$CLIENT_ID"', '--data-urlencode "client_secret=$CLIENT_SECRET"'],
  ],
  oauth2RevokeToken: [
    'await client.roles.queriesRolesV1();\nawait client.revokeToken();\nconsole.log("The token is revoked.");',
    ['-u "$CLIENT_ID:$CLIENT_SECRET"', '--data-urlencode "token=$TOKEN"'],
  ],
};

export async function samplesOf({ id, path, operation }: Endpoint): Promise<[typescript: Sample, curl: Sample]> {
  const stop = tour.find((candidate) => candidate.id === id);
  const [tokenCode = "", tokenFlags = []] = TOKEN_SAMPLES[id] ?? [];
  const code = stop ? typescript(stop, operation["x-pagination"] !== undefined) : tokenCode;
  return [
    {
      lang: "JavaScript",
      label: "TypeScript",
      source: await format(TYPESCRIPT_START + code, { parser: "typescript", printWidth: COLUMNS }),
    },
    {
      lang: "curl",
      label: "curl",
      source: stop ? CURL_START + curl(stop) : shellLines([`curl "$BASE_URL${path}"`, ...tokenFlags]),
    },
  ];
}
