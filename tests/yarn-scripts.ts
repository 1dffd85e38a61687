// Yarn scripts for tests: written out, or made at random.

import fc from 'fast-check';

/** A file with one node. The body starts on line 3. */
export function start(body: string): string {
  return `title: Start\n---\n${body}\n===\n`;
}

/** Every kind of statement, and no fault. */
export const EVERYTHING = `# version:3
title: Start
tags: inn // a comment
---
<<enum Mood>>
  <<case Calm>>
  <<case Cross>>
<<endenum>>
<<declare $gold = 5 as number>>
<<declare $mood = .Calm>>
<<declare $rich = $gold > 3 and not visited("Inn")>>
Mira: You have {$gold} [plural value={$gold} one="coin" other="coins"/]. #line:purse
-> Pay {round($gold / 2)} <<if $rich>> #brave
    <<set $gold -= 2>>
    => Mira: [b]Thanks[/b]. <<once>>
    => Mira: Fine \\# by me. // grudging
-> Leave <<once if $mood == Mood.Calm>>
    <<set $mood to .Cross>>
    <<jump {"I" + "nn"}>>
<<if dice(6) >= 3>>
  <<shake {$gold * -1} hard>>
<<elseif $gold % 2 is 0>>
  <<detour Inn>>
<<else>>
  <<stop>>
<<endif>>
===
title: Inn
when: once
---
<<once>>
  おかえり。 #line:home
<<else>>
  おかえり。 #shadow:home
<<endonce>>
<<return>>
===
title: Inn
subtitle: Late
when: $gold < 9
---
<<call random()>>
===
`;

const SCRAPS = [
  ...'<<|>>|{|}|[|]|(|)|"|\\|#|//|$|:|.|,|-|=|->|=>|---|===|\n|\r|\t|    |\0|\uFEFF|\ud83e|🧶|0|1e9|__proto__|constructor'.split(
    '|',
  ),
  ...'<<if true>>|<<endif>>|<<else>>|<<once>>|<<enum E>>|<<jump Start>>|<<detour Start>>|{$gold}|{$rich}|.Calm|#line:a|title: |when: '.split(
    '|',
  ),
];

/** `EVERYTHING` with words or whole lines cut, repeated or swapped, and scraps of syntax thrown in. */
export const mangledScript: fc.Arbitrary<string> = fc
  .array(
    fc.record({
      unit: fc.constantFrom(/(?<=\n)/, /\b/, /\b/),
      at: fc.nat(),
      cut: fc.nat(2),
      put: fc.array(fc.oneof(fc.nat(), fc.constantFrom(...SCRAPS)), { maxLength: 2 }),
    }),
    { minLength: 1, maxLength: 3 },
  )
  .map((edits) =>
    edits.reduce((text, { unit, at, cut, put }) => {
      const pieces = text.split(unit);
      const added = put.map((each) => (typeof each === 'string' ? each : pieces[each % pieces.length]));
      return pieces.toSpliced(at % pieces.length, cut, ...added).join('');
    }, EVERYTHING),
  );
