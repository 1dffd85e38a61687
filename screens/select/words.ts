// What the chart and the ending say. The isles' names and blurbs are in the shooter's stages.

export const words = {
  chart: { en: 'Sea chart', ja: '海図' },
  total: { en: 'Voyage total {total}', ja: '航海の合計 {total}' },
  setSail: { en: 'Set sail', ja: '出航' },
  title: { en: 'Title', ja: 'タイトル' },
  saveMenu: { en: 'Save menu', ja: 'セーブ' },
  locked: { en: 'Clear {isle} to open the way.', ja: '「{isle}」をクリアすると、航路がひらける。' },
  cleared: { en: 'Cleared', ja: 'クリア済み' },
  best: { en: 'Best', ja: 'ベスト' },
  complete: { en: 'Voyage complete!', ja: '航海達成！' },
  tale: {
    en: 'The deep is quiet, and the lamps are lit.\nThe whole harbour is out to cheer one deckhand\nand one very dented anchor.',
    ja: '海は静まり、町に明かりがともる。\n港じゅうの歓声がむかえるのは、ひとりの水夫と、\nへこみだらけのいかり。',
  },
  narrowTale: {
    en: 'The deep is quiet,\nand the lamps are lit.\nThe whole harbour is out\nto cheer one deckhand\nand one very dented anchor.',
    ja: '海は静まり、\n町に明かりがともる。\n港じゅうの歓声がむかえるのは、\nひとりの水夫と、\nへこみだらけのいかり。',
  },
  next: { en: 'Continue', ja: 'つぎへ' },
};
