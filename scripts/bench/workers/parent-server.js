// A sandbox at 50 ms a request, with a given number of children and of images in each.
import { createSandbox } from "container-security-client/sandbox";

const [children, imagesEach] = process.argv.slice(2).map(Number);
const sandbox = createSandbox({ latencyMs: 50 });
while (sandbox.customers.length <= children) {
  const { cid } = sandbox.addCustomer({ name: `Child ${sandbox.customers.length}` });
  for (let image = 0; image < imagesEach; image++) sandbox.addImage({ cid, repository: `app-${image}` });
}
console.log(`listening on ${(await sandbox.listen()).url}`);
