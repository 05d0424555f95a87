/** The build writes `release.js`. */
export const release: import("./boot.js").Release;
