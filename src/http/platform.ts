/** Every browser, in a page or a worker, names itself like this. No server runtime does. */
export const isBrowser = (): boolean => typeof navigator !== "undefined" && /^Mozilla\//.test(navigator.userAgent);
