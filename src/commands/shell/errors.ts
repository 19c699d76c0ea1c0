/** A command was called wrongly. The message is ours, and holds no secret. */
export class UsageError extends Error {}
