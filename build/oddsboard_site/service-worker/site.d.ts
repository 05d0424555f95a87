/** What the build puts in front of `sw.js`: for each path, the file's SHA-256 in base 64. */
declare const SITE: { version: string; core: Record<string, string>; onDemand: Record<string, string> };
