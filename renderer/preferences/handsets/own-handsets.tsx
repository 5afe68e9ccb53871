import type { DesktopHost } from '../../../common/host';
import { useObservable } from '../../view/use-observable';
import { Button } from '../controls/button';
import { OutcomeNote, useOutcome } from '../controls/outcome';
import { Row } from '../controls/row';
import type { SectionProps } from '../model';
import { useHandset } from '../use-handset';
import { Problems } from './problems';

export function OwnHandsets({ model, desktop }: SectionProps & { desktop: DesktopHost }) {
  const handset = useHandset(model);
  const problems = useObservable(model.settings.skinProblems);
  const [outcome, attempt] = useOutcome();

  async function copy(): Promise<string> {
    model.settings.change({ handset: await desktop.copyHandset(handset.id) });
    return `${handset.name} is copied to your skins folder, and the copy is now your handset.`;
  }

  return (
    <>
      <Row title="Make your own" about="Start from a copy. Your edits show as you save them.">
        <Button onClick={() => attempt(copy)}>Copy {handset.name}</Button>
        <Button onClick={() => desktop.showFolder('skins')}>Open skins folder</Button>
      </Row>
      <OutcomeNote {...outcome} />
      {problems.length > 0 && <Problems problems={problems} />}
    </>
  );
}
