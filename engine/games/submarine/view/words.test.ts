import { expect, test } from 'vitest';
import { HANDSETS } from '../../../../common/handsets';
import { inLanguage } from '../../../../test/support/languages';
import { strictSimulator } from '../../../../test/support/mashing';
import { languageFaults } from '../../../../test/support/text-audit';
import { MISSION_IDS } from '../rules/missions';

function briefed(mission: string) {
  const simulator = strictSimulator();
  simulator.start('submarine', { mission }, 1);
  return simulator.phone;
}

test.each(MISSION_IDS)('the briefing of mission %s fits in every language', (mission) => {
  expect(
    languageFaults(
      briefed(mission),
      HANDSETS.map(({ screen }) => screen),
    ),
  ).toEqual([]);
});

test('a mission is spoken in the language of the moment', () => {
  const phone = briefed('3');
  expect(inLanguage('zh-Hans', () => phone.describe())).toContain(
    '潜艇大战，珊瑚深海。营救潜水员。艇体100。潜水员 8。',
  );
  expect(phone.describe()).toContain(
    'Submarine, Coral Deep. Rescue the divers. Hull 100. Divers 8.',
  );
});
