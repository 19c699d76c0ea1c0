// Three ways in which a service may limit its rate, with the headers that the real one sends. For tests and benchmarks.

function verdict(isAllowed, limit, remaining, retryAt) {
  const headers = {
    date: new Date().toUTCString(),
    "x-ratelimit-limit": String(limit),
    "x-ratelimit-remaining": String(remaining),
  };
  if (!isAllowed) headers["x-ratelimit-retryafter"] = String(Math.ceil(retryAt / 1000));
  return { isAllowed, headers };
}

/** The windows follow each other from the first request on, so they do not begin on whole seconds. */
export function fixedWindow(limit, windowMs) {
  let endsAt;
  let used = 0;
  return () => {
    const now = Date.now();
    endsAt ??= now + windowMs;
    if (now >= endsAt) {
      endsAt += (Math.floor((now - endsAt) / windowMs) + 1) * windowMs;
      used = 0;
    }
    used++;
    return verdict(used <= limit, limit, Math.max(0, limit - used), endsAt);
  };
}

export function refillingBucket(limit, windowMs) {
  const msPerRequest = windowMs / limit;
  let level = limit;
  let filledAt = Date.now();
  return () => {
    const now = Date.now();
    level = Math.min(limit, level + (now - filledAt) / msPerRequest);
    filledAt = now;
    const isAllowed = level >= 1;
    if (isAllowed) level--;
    return verdict(isAllowed, limit, Math.floor(level), now + (1 - level) * msPerRequest);
  };
}

/** Counts the requests that it allowed in the last `windowMs`. */
export function slidingWindow(limit, windowMs) {
  const allowedAt = [];
  return () => {
    const now = Date.now();
    while (allowedAt[0] <= now - windowMs) allowedAt.shift();
    const isAllowed = allowedAt.length < limit;
    if (isAllowed) allowedAt.push(now);
    return verdict(isAllowed, limit, limit - allowedAt.length, allowedAt[0] + windowMs);
  };
}
