import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import type { Service } from "./service.js";

/** Starts a server on loopback, in this process. */
export async function serve(listener: RequestListener, port = 0): Promise<Service> {
  const server = createServer(listener);
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
      return "";
    },
  };
}
