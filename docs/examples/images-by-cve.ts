// Lists the images that a CVE affects.
// Usage: images-by-cve.ts [CVE]
import { connect } from "./connect.js";

const [cve = "CVE-2099-1001"] = process.argv.slice(2);
const { client, close } = await connect();

for await (const image of client.images.GetCombinedImages.paginate({ filter: (f) => f.in("cve_id", [cve]) })) {
  console.log(`${image.registry}/${image.repository}:${image.tag}  containers: ${image.containers ?? 0}`);
}
await close();
