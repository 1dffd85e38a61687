import * as z from 'zod';

/** A chance, or a part of a whole. Authors often write these in percent, so the fault gives the number that they meant. */
export const share: z.ZodNumber = z
  .number()
  .min(0)
  .max(1, {
    error: ({ input }) => {
      const written = Number(input);
      const advice = written <= 100 ? `; for ${written}%, write ${Number((written / 100).toFixed(6))}` : '';
      return `expected a number from 0 to 1, found ${written}${advice}`;
    },
  });
