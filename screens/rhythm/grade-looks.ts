import { defineWords, type Text } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import type { Grade } from './judge.ts';

export const GRADE_LOOKS: Record<Grade, { label: string; color: number }> = {
  perfect: { label: 'PERFECT', color: palette.lemon },
  great: { label: 'GREAT', color: palette.lime },
  good: { label: 'GOOD', color: palette.sky },
  miss: { label: 'MISS', color: palette.grey },
};

export const EARLY: Text = defineWords('early');
export const LATE: Text = defineWords('late');
