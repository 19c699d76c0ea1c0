// What a user would write in place of the command.
import { ourClient } from "./clients.js";

for await (const { resources } of ourClient(process.argv[2]).images.GetCombinedImages.paginate().pages()) {
  process.stdout.write(resources.map((image) => `${JSON.stringify(image)}\n`).join(""));
}
