import { phrase, type Phrase } from '../../../common/language/words';
import type { OptionTable } from '../../kit/options';
import { LEVEL_ICONS } from '../../ui/icons';
import { MISSION_IDS, MISSIONS, type MissionId } from './rules/missions';
import { DIFFICULTY_NAMES, type DifficultyName } from './rules/difficulty';
import { missionIcon } from './view/icons';
import { BRIEFINGS } from './view/words';

export type SubmarineOptions = { mission: MissionId; difficulty: DifficultyName };

const DIFFICULTY_WORDS: Record<DifficultyName, { label: Phrase; detail: Phrase }> = {
  easy: { label: phrase('Easy'), detail: phrase('Ten hits sink you') },
  normal: { label: phrase('Normal'), detail: phrase('Seven hits sink you') },
  hard: { label: phrase('Hard'), detail: phrase('Five hits sink you') },
};

export const OPTIONS: OptionTable<SubmarineOptions> = {
  mission: {
    label: phrase('Mission'),
    initial: '1',
    choices: MISSION_IDS.map((value, index) => ({
      value,
      label: BRIEFINGS[value].name,
      detail: BRIEFINGS[value].orders,
      icon: missionIcon(MISSIONS[value]),
      after: value === 'endless' ? undefined : MISSION_IDS[index - 1],
    })),
  },
  difficulty: {
    label: phrase('Difficulty'),
    initial: 'normal',
    choices: DIFFICULTY_NAMES.map((value, rank) => ({
      value,
      ...DIFFICULTY_WORDS[value],
      icon: LEVEL_ICONS[rank],
    })),
  },
};
