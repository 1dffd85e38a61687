export const words = {
  score: { en: 'Score', ja: 'スコア' },
  next: { en: 'Continue', ja: 'つぎへ' },
  yes: { en: 'Yes', ja: 'はい' },
  no: { en: 'No', ja: 'いいえ' },
  bronze: { en: 'BRONZE\nmedal', ja: '銅\nメダル' },
  silver: { en: 'SILVER\nmedal', ja: '銀\nメダル' },
  gold: { en: 'GOLD\nmedal', ja: '金\nメダル' },
  winForBronze: { en: 'Reach the end for bronze', ja: 'クリアすれば銅' },
  nextMedal: {
    bronze: { en: '{points} more for bronze', ja: '銅まであと{points}点' },
    silver: { en: '{points} more for silver', ja: '銀まであと{points}点' },
    gold: { en: '{points} more for gold', ja: '金まであと{points}点' },
  },
};
