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

/** The rest of the runtime's Japanese is in the catalog, whose download may be the one that failed. */
export const ERROR_PAGE_IN_JAPANESE: ReadonlyMap<string, string> = new Map(
  Object.entries({
    'Something went wrong': '問題が発生しました',
    'Your saves are safe.': 'セーブデータは無事です。',
    Retry: '再試行',
    Details: '詳細',
    'Part of the game could not be downloaded. Check your connection.':
      'ゲームの一部をダウンロードできませんでした。接続を確認してください。',
    'Part of the game is missing from its site. Try again later.':
      'ゲームの一部がサイトに見つかりません。しばらくしてからお試しください。',
    'Back to title': 'タイトルへ戻る',
    Load: 'ロード',
  }),
);
