#!/usr/bin/env node
import { start } from "../shell/process.js";
import { main } from "./main.js";

await start(main);
