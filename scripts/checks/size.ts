import assert from "node:assert/strict";
import { BUNDLE_CAP_BYTES, bundledBytes, ONE_CALL } from "../lib/bundle-size.js";

const bytes = await bundledBytes(ONE_CALL.ours);
console.log(`A program that makes one call is ${bytes} bytes, minified and gzipped. The cap is ${BUNDLE_CAP_BYTES}.`);
assert.ok(bytes <= BUNDLE_CAP_BYTES, "The bundle is over its cap.");
