// Writes the whole image inventory to stdout as JSON Lines, with a progress bar on stderr.
// Usage: export-images.ts > images.jsonl
import { pipeline } from "node:stream/promises";
import type { Progress } from "container-security-client";
import { connect } from "./connect.js";

const { client, close } = await connect();

function drawProgress({ received, total }: Progress): void {
  const bar = "#".repeat(total ? Math.round((received / total) * 30) : 0).padEnd(30);
  process.stderr.write(`\r[${bar}] ${received} of ${total ?? "?"}`);
}

// With no sort given, this goes on past the 10,000th image.
const images = client.images.ReadCombinedImagesExport.paginate({}, { onProgress: drawProgress });

// A slow reader of stdout holds the requests back, so memory stays flat.
await pipeline(async function* () {
  for await (const image of images) yield `${JSON.stringify(image)}\n`;
}, process.stdout);

process.stderr.write("\n");
await close();
