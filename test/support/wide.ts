// A slow, seeded search runs a share of its cases in `npm test`, and all of them where WIDE is set, as in CI.
const IS_WIDE = Boolean(process.env.WIDE);

/** How many seeded runs to make. RUNS names a number of your own. */
export const runsOf = (all) => Number(process.env.RUNS ?? (IS_WIDE ? all : Math.ceil(all / 3)));
