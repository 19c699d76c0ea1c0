// Loaded into a process, to print its peak memory as it ends.
process.on("exit", () => console.error(`peak bytes: ${process.resourceUsage().maxRSS * 1024}`));
// A process that dies by a signal has no "exit" event.
process.on("SIGTERM", () => process.exit());
