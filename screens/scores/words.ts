// English comes first, because a game with no `languages` shows the first one given.

export const words = {
  rank: { en: 'Number {rank} on the board!', ja: '{rank}位にランクイン！' },
  signAs: { en: 'Sign as {name}', ja: '{name}で登録' },
  change: { en: 'Change initials', ja: 'イニシャルを変える' },
  decline: { en: 'Do not sign', ja: '登録しない' },
  initials: { en: 'Your initials', ja: 'イニシャル' },
  tapToType: { en: 'Tap the box to type your initials', ja: '枠をタップしてイニシャルを入力' },
  sign: { en: 'Sign', ja: '登録' },
  back: { en: 'Back', ja: 'もどる' },
  next: { en: 'Continue', ja: 'つぎへ' },
  // Only for screen readers.
  entry: { en: 'Number {rank}: {name}, {score}.', ja: '{rank}位、{name}、{score}点。' },
  empty: { en: 'No scores yet.', ja: 'まだ記録がありません。' },
};
