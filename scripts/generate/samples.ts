// The TypeScript, Python and curl samples of each operation, made from the spec's examples.
import { format } from "prettier";
import { type ExampleCall, exampleCall, shellWord } from "../../src/spec/examples.js";
import { type CodeSample, type Endpoint, listEndpoints, type Spec } from "../../src/spec/model.js";

const COLUMNS = 80;

/** Each sample is a whole program, which runs on the sandbox as it is. */
const TYPESCRIPT_START = `// Save this as sample.mts, and run: npx tsx sample.mts
import { createClient } from "container-security-client";
import { createSandbox } from "container-security-client/sandbox";

// For your tenant: createClient({ region: "eu-1", clientId, clientSecret })
const client = createClient(createSandbox().clientOptions);

`;
const NEEDS_TOKEN = "# Set BASE_URL to the sandbox or your region, and TOKEN to an access token.\n";
const NEEDS_CREDENTIALS = "# Set BASE_URL to the sandbox or your region, with CLIENT_ID and CLIENT_SECRET.\n";

const shellLines = (parts: string[]): string => `${parts.join(" \\\n  ")}\n`;

function typescript({ id, group, query, body }: ExampleCall, pages: boolean): string {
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

function curl({ method, path, query, body, target }: ExampleCall): string {
  const authorization = '-H "Authorization: Bearer $TOKEN"';
  if (method === "GET") {
    const pairs = Object.entries(query).map(([name, value]) => `${name}=${String(value)}`);
    const quoted = pairs.map((pair) => `--data-urlencode ${shellWord(pair)}`);
    return shellLines([`curl -G "$BASE_URL${path}"`, authorization, ...quoted]);
  }
  const json =
    body === undefined ? [] : ['-H "Content-Type: application/json"', `-d ${shellWord(JSON.stringify(body, null, 2))}`];
  return shellLines([`curl -X ${method} "$BASE_URL${target}"`, authorization, ...json]);
}

const PYTHON_WORDS: Record<string, string> = { true: "True", false: "False", null: "None" };

/** JSON is Python too, but for three words. */
const pythonLiteral = (value: unknown): string =>
  JSON.stringify(value, null, 4)
    .replace(/"(?:[^"\\]|\\.)*"|true|false|null/g, (token) => PYTHON_WORDS[token] ?? token)
    .replaceAll("\n", "\n    ");

function pythonProgram({ method, path }: Pick<ExampleCall, "method" | "path">, needs: string, args: string[]): string {
  return `# Save this as sample.py, and run: pip install httpx && python3 sample.py
${needs}import os

import httpx

reply = httpx.${method.toLowerCase()}(
    os.environ["BASE_URL"] + "${path}",
${args.map((argument) => `    ${argument},\n`).join("")})
print(reply.raise_for_status().json())
`;
}

function python(call: ExampleCall): string {
  return pythonProgram(call, NEEDS_TOKEN, [
    'headers={"Authorization": "Bearer " + os.environ["TOKEN"]}',
    ...(Object.keys(call.query).length > 0 ? [`params=${pythonLiteral(call.query)}`] : []),
    ...(call.body === undefined ? [] : [`json=${pythonLiteral(call.body)}`]),
  ]);
}

/** The token calls take credentials, and the client makes them by itself, so their samples are not a method's. */
const TOKEN_SAMPLES: Record<string, { typescript: string; python: string[]; curl: string[] }> = {
  oauth2AccessToken: {
    typescript: "// The first call logs in.\nconsole.log((await client.roles.queriesRolesV1()).resources);",
    python: [
      'data={\n        "client_id": os.environ["CLIENT_ID"],\n        "client_secret": os.environ["CLIENT_SECRET"],\n    }',
    ],
    curl: ['--data-urlencode "client_id=$CLIENT_ID"', '--data-urlencode "client_secret=$CLIENT_SECRET"'],
  },
  oauth2RevokeToken: {
    typescript:
      'await client.roles.queriesRolesV1();\nawait client.revokeToken();\nconsole.log("The token is revoked.");',
    python: ['auth=(os.environ["CLIENT_ID"], os.environ["CLIENT_SECRET"])', 'data={"token": os.environ["TOKEN"]}'],
    curl: ['-u "$CLIENT_ID:$CLIENT_SECRET"', '--data-urlencode "token=$TOKEN"'],
  },
};

async function samplesOf(spec: Spec, endpoint: Endpoint): Promise<CodeSample[]> {
  const call = exampleCall(spec, endpoint);
  const token = TOKEN_SAMPLES[endpoint.id];
  const code = token?.typescript ?? typescript(call, endpoint.operation["x-pagination"] !== undefined);
  return [
    {
      lang: "TypeScript",
      source: await format(TYPESCRIPT_START + code, { parser: "typescript", printWidth: COLUMNS }),
    },
    { lang: "Python", source: token ? pythonProgram(call, NEEDS_CREDENTIALS, token.python) : python(call) },
    {
      lang: "curl",
      source: token
        ? NEEDS_CREDENTIALS + shellLines([`curl "$BASE_URL${call.path}"`, ...token.curl])
        : NEEDS_TOKEN + curl(call),
    },
  ];
}

export async function withSamples(published: Spec): Promise<Spec> {
  const spec = structuredClone(published);
  for (const endpoint of listEndpoints(spec)) endpoint.operation["x-codeSamples"] = await samplesOf(spec, endpoint);
  return spec;
}
