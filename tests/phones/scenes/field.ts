import type { Phone } from '../phone.ts';

export default async function walk(phone: Phone): Promise<void> {
  const canWalk = () => phone.game.texts().some((text) => /^(Bag|もちもの)$/.test(text));
  const isEnding = () => phone.game.texts().some((text) => /^(THE END|おしまい)$/.test(text));

  /** Looks at each line and choice of the scene that is running. */
  async function readOn(name: string): Promise<void> {
    for (let line = 0; phone.game.screen === 'field' && !canWalk(); line++) {
      if (line > 60) throw new Error(`${name} does not end`);
      await phone.game.step(200);
      if (phone.game.screen !== 'field') return;
      phone.look(`${name}-${line}`);
      if (isEnding()) return;
      await phone.game.press('confirm');
    }
  }

  const game = await phone.open({ screen: 'field', stage: 'town' });
  await readOn('opening');
  await game.step(70);
  phone.look('help');

  for (const stage of game.driver.project.screens.field.stages) {
    await phone.open({ screen: 'field', stage, flags: { hasErrand: true, 'inParty.mira': true } });
    await readOn(stage);
    await phone.game.step(70);
    phone.look(stage);
  }

  await phone.open({
    screen: 'field',
    stage: 'town',
    flags: { hasErrand: true, bargain: 'pearl', fogLifted: true },
  });
  await readOn('ending');
  await phone.game.step(200);
  phone.look('card');
}
