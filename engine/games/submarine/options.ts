import type { OptionTable } from '../../kit/options';
import { LEVEL_ICONS } from '../../ui/icons';
import { MISSION_IDS, MISSIONS, type MissionId } from './rules/missions';
import { DIFFICULTIES, DIFFICULTY_NAMES, type DifficultyName } from './rules/difficulty';
import { missionIcon } from './view/icons';

export type SubmarineOptions = { mission: MissionId; difficulty: DifficultyName };

export const OPTIONS: OptionTable<SubmarineOptions> = {
  mission: {
    label: 'Mission',
    initial: '1',
    choices: MISSION_IDS.map((value, index) => ({
      value,
      label: MISSIONS[value].name,
      detail: MISSIONS[value].orders,
      icon: missionIcon(MISSIONS[value]),
      after: value === 'endless' ? undefined : MISSION_IDS[index - 1],
    })),
  },
  difficulty: {
    label: 'Difficulty',
    initial: 'normal',
    choices: DIFFICULTY_NAMES.map((value, rank) => ({
      value,
      label: DIFFICULTIES[value].label,
      detail: DIFFICULTIES[value].detail,
      icon: LEVEL_ICONS[rank],
    })),
  },
};
