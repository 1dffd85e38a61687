// Tells a failed download from other errors. It goes by the message, since that is all that is left of one once
// it has become a stage's fault, and all that a browser gives for a failed `import()`.

/** Ours, then those of Chromium and Firefox, of Safari, and of Vite. */
const NOT_DOWNLOADED =
  /could not be downloaded|dynamically imported module|Importing a module script failed|Unable to preload CSS/;
const NOT_ON_THE_SITE = /this build has no file/;

/** What to tell a player about a failed download, in English. Undefined for any other error. */
export function downloadFailure(message: string): string | undefined {
  if (NOT_DOWNLOADED.test(message)) return 'Part of the game could not be downloaded. Check your connection.';
  return NOT_ON_THE_SITE.test(message)
    ? 'Part of the game is missing from its site. Try again later.'
    : undefined;
}
