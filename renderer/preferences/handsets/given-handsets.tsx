import { useState } from 'react';
import type { SkinKeeper } from '../../../common/host';
import { phrase, t, type Words } from '../../../common/language/words';
import { DEFAULT_SETTINGS } from '../../../common/settings';
import { isOwnId } from '../../../common/skins/ids';
import { chooseFolder, chooseGames } from '../../add-games';
import { useObservable } from '../../view/use-observable';
import { Button } from '../controls/button';
import { OutcomeNote, useOutcome } from '../controls/outcome';
import { Question } from '../controls/question';
import { Row } from '../controls/row';
import type { SectionProps } from '../model';
import { useHandset } from '../use-handset';
import { Problems } from './problems';

/** Own handsets in a browser, which has no skins folder. */
export function GivenHandsets({ model, skins }: SectionProps & { skins: SkinKeeper }) {
  const { id, name } = useHandset(model);
  const problems = useObservable(model.settings.skinProblems);
  const [outcome, attempt] = useOutcome();
  const [isAsking, setIsAsking] = useState(false);

  async function remove(): Promise<Words> {
    model.settings.change({ handset: DEFAULT_SETTINGS.handset });
    await skins.remove(id);
    return phrase('handset|{name} is removed.', { name });
  }

  return (
    <>
      <Row
        title={t('handsets|Your own')}
        about={t(
          'A folder or a zip with a skin.json and its picture. It can be dropped on the page too.',
        )}
      >
        <Button onClick={chooseFolder}>{t('Add folder…')}</Button>
        <Button onClick={() => chooseGames(model.host)}>{t('Add zip…')}</Button>
        {isOwnId(id) && (
          <Button onClick={() => setIsAsking(true)}>{t('handset|Remove {name}', { name })}</Button>
        )}
      </Row>
      <OutcomeNote {...outcome} />
      {problems.length > 0 && <Problems problems={problems} />}
      {isAsking && (
        <Question
          title={t('handset|Remove {name}?', { name })}
          yes={t('answer|Remove')}
          onYes={() => attempt(remove)}
          onClose={() => setIsAsking(false)}
        >
          <p>
            {t('This browser will no longer have it. The files that it came from are not touched.')}
          </p>
        </Question>
      )}
    </>
  );
}
