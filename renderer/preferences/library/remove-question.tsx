import { useState } from 'react';
import { t } from '../../../common/language/words';
import type { LibraryEntry } from '../../../common/library/entry';
import { Question } from '../controls/question';
import { isolated, titleOf } from './words';

interface RemoveQuestionProps {
  game: LibraryEntry;
  build?: string;
  sharesProgress: boolean;
  onRemove: (saves: 'keep' | 'erase') => void;
  onClose: () => void;
}

function questionOf(game: LibraryEntry, build: string | undefined): string {
  const title = isolated(titleOf(game));
  return build
    ? t('game|Remove {title} ({build})?', { title, build: isolated(build) })
    : t('game|Remove {title}?', { title });
}

export function RemoveQuestion(props: RemoveQuestionProps) {
  const { game, build, sharesProgress, onRemove, onClose } = props;
  const [erases, setErases] = useState(false);
  return (
    <Question
      title={questionOf(game, build)}
      yes={erases ? t('Remove and erase') : t('answer|Remove')}
      onYes={() => onRemove(erases ? 'erase' : 'keep')}
      onClose={onClose}
    >
      <p>
        {t('Unless you erase them, its saves and settings are kept for when you add it again.')}
      </p>
      {sharesProgress && (
        <p>{t('The progress that it shares with another build is kept either way.')}</p>
      )}
      <label className="library-erase">
        <input type="checkbox" checked={erases} onChange={() => setErases(!erases)} />
        {t('Erase its saves too. This cannot be undone.')}
      </label>
    </Question>
  );
}
