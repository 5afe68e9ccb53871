import { phrase } from '../../../common/language/words';
import type { Stage, StageContext } from '../../stage/stage';
import { List } from '../../ui/list';
import type { Suite } from '../suite';

const LONGEST_NAME = 100;

/** For a suite of several. They are numbered from 1. */
export function midletList(
  context: StageContext,
  { midlets }: Suite,
  choose: (midlet: number) => void,
  onBack: () => void,
): Stage {
  const items = midlets.map(({ name }, index) => ({
    label: name.slice(0, LONGEST_NAME),
    mayBeCut: true,
    choose: () => choose(index + 1),
  }));
  return new List(context, { title: phrase('Which one?'), items, onBack });
}
