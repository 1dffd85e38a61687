import { defineWords } from 'gameflag';

export const words = defineWords({
  score: 'Score',
  next: 'Continue',
  yes: 'Yes',
  no: 'No',
  bronze: 'BRONZE\nmedal',
  silver: 'SILVER\nmedal',
  gold: 'GOLD\nmedal',
  winForBronze: 'Reach the end for bronze',
  nextMedal: {
    bronze: '{points} more for bronze',
    silver: '{points} more for silver',
    gold: '{points} more for gold',
  },
});
