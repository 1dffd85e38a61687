// The runtime's own words in Japanese, found by their English. `{}` stands for a value.

const JAPANESE: Record<string, string> = {
  Tap: 'タップ',
  'Turn your phone sideways for a larger picture.': '横向きにすると大きく表示されます。',
  Paused: '一時停止中',
  'Tap to go on.': 'タップして再開します。',
  'Press a key or tap to go on.': 'キーを押すか、タップして再開します。',
  'Something went wrong': '問題が発生しました',
  'Your saves are safe.': 'セーブデータは無事です。',
  Retry: '再試行',
  Details: '詳細',
  'Part of the game could not be downloaded. Check your connection.':
    'ゲームの一部をダウンロードできませんでした。接続を確認してください。',
  'Part of the game is missing from its site. Try again later.':
    'ゲームの一部がサイトに見つかりません。しばらくしてからお試しください。',
  'Ready to play offline.': 'オフラインでも遊べるようになりました。',
  'Back to title': 'タイトルへ戻る',
  'Download replay': 'リプレイを保存',
  'The menu could not be opened: {}': 'メニューを開けませんでした：{}',
  'The game has been updated, so this save goes on from its last checkpoint.':
    'ゲームが更新されたため、直前のチェックポイントから再開します。',
  'An update has changed this scene, so this save goes on from an earlier point in it.':
    'アップデートでこの場面が変わったため、少し前から再開します。',
  'An update has changed this scene, so part of it may be skipped or repeated.':
    'アップデートでこの場面が変わったため、一部が飛ばされたり、繰り返されたりすることがあります。',
  'This save goes on from its last checkpoint, which was over 30 minutes before it.':
    'このセーブは、30分以上前のチェックポイントから再開します。',
  'That save was damaged, so the one before it was loaded.':
    'セーブが壊れていたため、ひとつ前のものをロードしました。',
  'Another tab is playing this game, so this one now has its own autosave.':
    '別のタブでもプレイ中のため、このタブは別のオートセーブを使います。',
  'This browser is too old for this game, which may stop. Please update it.':
    'このブラウザは古いため、ゲームが止まることがあります。ブラウザを更新してください。',
  'This browser is not letting the game store anything, so saves will not last.':
    'このブラウザではデータを保存できないため、セーブは残りません。',
  'This browser is not letting the game store anything. Saves will not last unless you export them.':
    'このブラウザではデータを保存できません。セーブを残すには書き出してください。',
  'On this page, saves are erased when the browser quits. The menu shows how to keep them.':
    'このページでは、ブラウザを終了するとセーブが消えます。残す方法はメニューにあります。',
  'This browser erases the saves of an embedded game when it quits. They last in a tab of its own: export them here, and import them there.':
    'このブラウザは、埋め込まれたゲームのセーブを終了時に消去します。専用のタブなら残ります。ここで書き出し、そちらで読み込んでください。',
  '{} will last only until the browser quits. Export it to keep it.':
    '{}はブラウザを終了すると消えます。残すには書き出してください。',
  'Open the game in its own tab': '専用のタブで開く',

  Menu: 'メニュー',
  Save: 'セーブ',
  Load: 'ロード',
  Options: '設定',
  Resume: '再開',
  Cancel: 'やめる',
  'Slot {}': 'スロット{}',
  Autosave: 'オートセーブ',
  'Furthest point': '最も進んだ地点',
  'Before you went back': '戻る前の地点',
  Playthrough: 'プレイ記録',
  'Begun {}': '{}に開始',
  'Other saves': 'その他のセーブ',
  'There are no saves yet.': 'セーブはまだありません。',
  'Continue goes here': '「つづきから」はここから',
  'Deleted: {}': '削除済み：{}',
  'To make room, the autosave of your shortest playthrough ({}) was deleted. Load has an Undo for it.':
    '空きを作るため、最も短いプレイ記録（{}）のオートセーブを削除しました。「ロード」から元に戻せます。',
  Empty: '空き',
  Overwrite: '上書き',
  Undo: '元に戻す',
  Export: '書き出す',
  Delete: '削除',
  'Export everything': 'すべて書き出す',
  'Import a file': 'ファイルを読み込む',
  'Overwrite {}?': '{}に上書きしますか？',
  'Another tab has saved to {}. Overwrite that save?': '別のタブが{}にセーブしています。上書きしますか？',
  'Delete {}?': '{}を削除しますか？',
  'Saved to {}.': '{}にセーブしました。',
  '{} will last only until this page closes. Export it to keep it.':
    '{}はページを閉じると消えます。残すには書き出してください。',
  '{} is back to its previous version.': '{}をひとつ前の状態に戻しました。',
  '{} is deleted. Undo brings it back.': '{}を削除しました。「元に戻す」で復元できます。',
  'Damaged. The version before it will be loaded.': '壊れています。ひとつ前のものをロードします。',
  'Cannot be loaded: {}': 'ロードできません：{}',
  'the save is damaged': 'セーブが壊れています',
  'it cannot be read as a save': 'セーブデータとして読み取れません',
  'it belongs to another game': '別のゲームのデータです',
  'it is from a newer version of the game': '新しいバージョンのデータです。ゲームを更新してください',
  'it holds something that the game no longer has': '今のゲームにはない場所や項目を含んでいます',
  'Could not read the saves: {}': 'セーブを読み取れませんでした：{}',
  'Not saved: {}': 'セーブできませんでした：{}',
  'Not loaded: {}': 'ロードできませんでした：{}',
  'Not done: {}': '実行できませんでした：{}',
  'Not exported: {}': '書き出せませんでした：{}',
  'Not imported: {}': '読み込めませんでした：{}',
  'Not downloaded: {}': '保存できませんでした：{}',
  'the browser has no storage space left': 'ブラウザの空き容量がありません',
  'the browser cancelled the write': 'ブラウザが書き込みを中止しました',
  'that slot is empty': 'そのスロットは空です',
  'this slot has no earlier version': 'このスロットに以前の状態はありません',
  'high scores and options belong to another version of the game':
    'ハイスコアと設定が別のバージョンのものです',
  'the autosaves are damaged; delete them': 'オートセーブが壊れています。削除してください',
  'another tab has just changed this slot': '別のタブがこのスロットを変更しました',
  'This file differs from what this browser has.': 'このファイルには、このブラウザと異なる内容があります。',
  'Using it replaces {} of your high scores and records.':
    '使うと、ハイスコアなどの記録が{}件置き換わります。',
  'Using it replaces these options: {}.': '使うと、次の設定が置き換わります：{}。',
  'Its saves are added either way.': 'セーブはどちらの場合も追加されます。',
  'Undo import brings your own values back.': '「読み込みを取り消す」で元の内容に戻せます。',
  'Your own values were kept.': '今の記録と設定はそのままです。',
  'Undo import': '読み込みを取り消す',
  'Redo import': '読み込みをやり直す',
  'Your own values are back.': '元の記録と設定に戻しました。',
  "The file's values are back.": 'ファイルの記録と設定に戻しました。',
  'there is no import to undo': '取り消せる読み込みはありません',
  'Imported an autosave.': 'オートセーブを読み込みました。',
  Controls: '操作',
  'Keep mine': '今のものを残す',
  "Use the file's": 'ファイルのものを使う',
  'Imported. It held no save that was not already here.': '読み込みました。新しいセーブはありませんでした。',
  'Imported into slot {}.': 'スロット{}に読み込みました。',
  'Imported {} saves.': '{}件のセーブを読み込みました。',

  Music: '音楽',
  'Sound effects': '効果音',
  Language: '言語',
  'Reduce motion': '揺れと点滅を抑える',
  Fullscreen: '全画面表示',
  Keyboard: 'キーボード',
  Gamepad: 'ゲームパッド',
  'Reset controls': '操作を初期設定に戻す',
  'Press a key for "{}".': '「{}」に割り当てるキーを押してください。',
  'Press a gamepad button for "{}".': '「{}」に割り当てるボタンを押してください。',
  'Also changed: {}': 'あわせて変更しました：{}',
  'Player {}': 'プレイヤー{}',
  join: '参加',
  'That is already used for "{}".': 'すでに「{}」に使われています。',
  'Leave for the title? Progress since the last save will be lost.':
    'タイトルへ戻りますか？最後のセーブ以降の進行は失われます。',
  up: '上',
  down: '下',
  left: '左',
  right: '右',
  confirm: '決定',
  cancel: 'キャンセル',
  menu: 'メニュー',
};

export function inJapanese(english: string): string {
  return Object.hasOwn(JAPANESE, english) ? JAPANESE[english] : english;
}
