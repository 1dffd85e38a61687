// English comes first, because a game with no `languages` shows the first one given.

export const words = {
  rank: { en: 'Number {rank} on the board!', ja: '{rank}位にランクイン！' },
  typeInitials: { en: 'Type your initials, or use the arrows', ja: 'イニシャルを入力（矢印でも選べます）' },
  sign: { en: '{key} to sign the board', ja: '{key}で登録' },
  ok: { en: 'OK', ja: '決定' },
  next: { en: 'Continue', ja: 'つぎへ' },
  // Only for screen readers.
  letter: { en: 'Letter {place}: {letter}', ja: '{place}文字目：{letter}' },
  blank: { en: 'blank', ja: '空白' },
  entry: { en: 'Number {rank}: {name}, {score}.', ja: '{rank}位、{name}、{score}点。' },
  empty: { en: 'No scores yet.', ja: 'まだ記録がありません。' },
};
