/** What the build puts in front of `keep.js`. It changes with the names of the files. */
declare const VERSION: string;
