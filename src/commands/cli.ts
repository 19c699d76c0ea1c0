#!/usr/bin/env node
import { main } from "./main.js";
import { start } from "./shell/process.js";

await start(main);
