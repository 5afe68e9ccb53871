import type { DesktopHost } from '../../../common/host';
import { phrase, t, type Words } from '../../../common/language/words';
import { useObservable } from '../../view/use-observable';
import { Button } from '../controls/button';
import { OutcomeNote, useOutcome } from '../controls/outcome';
import { Row } from '../controls/row';
import type { SectionProps } from '../model';
import { useHandset } from '../use-handset';
import { Problems } from './problems';

export function OwnHandsets({ model, desktop }: SectionProps & { desktop: DesktopHost }) {
  const { id, name } = useHandset(model);
  const problems = useObservable(model.settings.skinProblems);
  const [outcome, attempt] = useOutcome();

  async function copy(): Promise<Words> {
    model.settings.change({ handset: await desktop.copyHandset(id) });
    return phrase('{name} is copied to your skins folder, and the copy is now your handset.', {
      name,
    });
  }

  return (
    <>
      <Row
        title={t('Make your own')}
        about={t('Start from a copy. Your edits show as you save them.')}
      >
        <Button onClick={() => attempt(copy)}>{t('handset|Copy {name}', { name })}</Button>
        <Button onClick={() => desktop.showFolder('skins')}>{t('Open skins folder')}</Button>
      </Row>
      <OutcomeNote {...outcome} />
      {problems.length > 0 && <Problems problems={problems} />}
    </>
  );
}
