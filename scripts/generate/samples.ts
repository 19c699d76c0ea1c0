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
const NEEDS_CREDENTIALS = "# Set FALCON_BASE_URL, FALCON_CLIENT_ID and FALCON_CLIENT_SECRET.\n";

/** Each of these logs in, unless FALCON_TOKEN has a token already. */
const CURL_LOGIN = `export FALCON_TOKEN=\${FALCON_TOKEN:-$(printf %s "$FALCON_CLIENT_SECRET" | curl -sS "$FALCON_BASE_URL/oauth2/token" \\
  --data-urlencode "client_id=$FALCON_CLIENT_ID" --data-urlencode client_secret@- | jq -r '.access_token // empty')}
`;
const PYTHON_LOGIN = `token = os.environ.get("FALCON_TOKEN") or httpx.post(
    os.environ["FALCON_BASE_URL"] + "/oauth2/token",
    data={"client_id": os.environ["FALCON_CLIENT_ID"], "client_secret": os.environ["FALCON_CLIENT_SECRET"]},
).raise_for_status().json()["access_token"]

`;

/** Other users can read a program's arguments, so curl gets each secret on its input. `echo` is a part of the shell. */
const WITH_TOKEN = 'echo "Authorization: Bearer $FALCON_TOKEN" | curl -H @-';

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
  if (method === "GET") {
    const pairs = Object.entries(query).map(([name, value]) => `${name}=${String(value)}`);
    const quoted = pairs.map((pair) => `--data-urlencode ${shellWord(pair)}`);
    return shellLines([WITH_TOKEN, `-G "$FALCON_BASE_URL${path}"`, ...quoted]);
  }
  const json =
    body === undefined ? [] : ['-H "Content-Type: application/json"', `-d ${shellWord(JSON.stringify(body, null, 2))}`];
  return shellLines([WITH_TOKEN, `-X ${method} "$FALCON_BASE_URL${target}"`, ...json]);
}

const PYTHON_WORDS: Record<string, string> = { true: "True", false: "False", null: "None" };

/** JSON is Python too, but for three words. */
const pythonLiteral = (value: unknown): string =>
  JSON.stringify(value, null, 4)
    .replace(/"(?:[^"\\]|\\.)*"|true|false|null/g, (token) => PYTHON_WORDS[token] ?? token)
    .replaceAll("\n", "\n    ");

function pythonProgram({ method, path }: Pick<ExampleCall, "method" | "path">, login: string, args: string[]): string {
  return `# Save this as sample.py, and run: pip install httpx && python3 sample.py
${NEEDS_CREDENTIALS}import os

import httpx

${login}reply = httpx.${method.toLowerCase()}(
    os.environ["FALCON_BASE_URL"] + "${path}",
${args.map((argument) => `    ${argument},\n`).join("")})
print(reply.raise_for_status().json())
`;
}

function python(call: ExampleCall): string {
  return pythonProgram(call, PYTHON_LOGIN, [
    'headers={"Authorization": "Bearer " + token}',
    ...(Object.keys(call.query).length > 0 ? [`params=${pythonLiteral(call.query)}`] : []),
    ...(call.body === undefined ? [] : [`json=${pythonLiteral(call.body)}`]),
  ]);
}

/** The token calls take credentials, and the client makes them by itself, so their samples are not a method's. */
const TOKEN_SAMPLES: Record<string, { typescript: string; python: string[]; curl: (url: string) => string }> = {
  oauth2AccessToken: {
    typescript: "// The first call logs in.\nconsole.log((await client.roles.queriesRolesV1()).resources);",
    python: [
      'data={\n        "client_id": os.environ["FALCON_CLIENT_ID"],\n        "client_secret": os.environ["FALCON_CLIENT_SECRET"],\n    }',
    ],
    curl: (url) =>
      shellLines([
        `printf %s "$FALCON_CLIENT_SECRET" | curl ${url}`,
        '--data-urlencode "client_id=$FALCON_CLIENT_ID"',
        "--data-urlencode client_secret@-",
      ]),
  },
  oauth2RevokeToken: {
    typescript:
      'await client.roles.queriesRolesV1();\nawait client.revokeToken();\nconsole.log("The token is revoked.");',
    python: ['auth=(os.environ["FALCON_CLIENT_ID"], os.environ["FALCON_CLIENT_SECRET"])', 'data={"token": token}'],
    curl: (url) => `${CURL_LOGIN}curl ${url} --config - <<END
user = "$FALCON_CLIENT_ID:$FALCON_CLIENT_SECRET"
data-urlencode = "token=$FALCON_TOKEN"
END
`,
  },
};

async function samplesOf(spec: Spec, endpoint: Endpoint): Promise<CodeSample[]> {
  const call = exampleCall(spec, endpoint);
  const token = TOKEN_SAMPLES[endpoint.id];
  const isLogin = endpoint.id === "oauth2AccessToken";
  const code = token?.typescript ?? typescript(call, endpoint.operation["x-pagination"] !== undefined);
  return [
    {
      lang: "TypeScript",
      source: await format(TYPESCRIPT_START + code, { parser: "typescript", printWidth: COLUMNS }),
    },
    { lang: "Python", source: token ? pythonProgram(call, isLogin ? "" : PYTHON_LOGIN, token.python) : python(call) },
    {
      lang: "curl",
      source: NEEDS_CREDENTIALS + (token ? token.curl(`"$FALCON_BASE_URL${call.path}"`) : CURL_LOGIN + curl(call)),
    },
  ];
}

export async function withSamples(published: Spec): Promise<Spec> {
  const spec = structuredClone(published);
  for (const endpoint of listEndpoints(spec)) endpoint.operation["x-codeSamples"] = await samplesOf(spec, endpoint);
  return spec;
}
