import { useState } from 'react';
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

export function RemoveQuestion(props: RemoveQuestionProps) {
  const { game, build, sharesProgress, onRemove, onClose } = props;
  const [erases, setErases] = useState(false);
  return (
    <Question
      title={`Remove ${isolated(titleOf(game))}${build ? ` (${isolated(build)})` : ''}?`}
      yes={erases ? 'Remove and erase' : 'Remove'}
      onYes={() => onRemove(erases ? 'erase' : 'keep')}
      onClose={onClose}
    >
      <p>Unless you erase them, its saves and settings are kept for when you add it again.</p>
      {sharesProgress && <p>The progress that it shares with another build is kept either way.</p>}
      <label className="library-erase">
        <input type="checkbox" checked={erases} onChange={() => setErases(!erases)} />
        Erase its saves too. This cannot be undone.
      </label>
    </Question>
  );
}
