// Answers with one ready-made page, so that the server's own work does not hide a client's overhead.
import { Buffer } from "node:buffer";
import { createServer } from "node:http";
import { createClient } from "container-security-client";
import { createSandbox } from "container-security-client/sandbox";

const page = Buffer.from(JSON.stringify(await createClient(createSandbox().clientOptions).images.GetCombinedImages()));
const token = Buffer.from(JSON.stringify({ access_token: "token", expires_in: 1799 }));

const server = createServer((request, response) => {
  const [status, body] = request.method === "POST" ? [201, token] : [200, page];
  response.writeHead(status, { "content-type": "application/json", "content-length": body.length }).end(body);
});
server.listen(0, "127.0.0.1", () => console.log(`listening on http://127.0.0.1:${server.address().port}`));
