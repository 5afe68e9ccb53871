import { Plus, Search, Star } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { t } from '../../../common/language/words';
import { Button } from '../controls/button';
import { ORDER_NAMES, type Browsing } from './browsing';

const isOrder = (name: string): name is Browsing['order'] => name in ORDER_NAMES;

interface ToolbarProps {
  browsing: Browsing;
  onBrowse: (change: Partial<Browsing>) => void;
  onLeaveSearch: () => void;
  onAdd: () => void;
}

export function Toolbar({ browsing, onBrowse, onLeaveSearch, onAdd }: ToolbarProps) {
  const { query, onlyFavourites, order } = browsing;

  function onSearchKey(event: KeyboardEvent): void {
    // An input method has its own use for all three.
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape' && query) onBrowse({ query: '' });
    else if (event.key === 'ArrowDown' || event.key === 'Enter') onLeaveSearch();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div className="library-toolbar">
      <div className="library-search">
        <Search size={16} />
        <input
          type="search"
          dir="auto"
          aria-label={t('Search games')}
          placeholder={t('Title, vendor or file')}
          spellCheck={false}
          value={query}
          onChange={({ target }) => onBrowse({ query: target.value })}
          onKeyDown={onSearchKey}
        />
      </div>
      <Button
        aria-pressed={onlyFavourites}
        onClick={() => onBrowse({ onlyFavourites: !onlyFavourites })}
      >
        <Star size={15} /> <span className="library-wordy">{t('Favourites')}</span>
      </Button>
      <select
        aria-label={t('Sort by')}
        value={order}
        onChange={({ target: { value } }) => isOrder(value) && onBrowse({ order: value })}
      >
        {Object.entries(ORDER_NAMES).map(([id, name]) => (
          <option key={id} value={id}>
            {String(name)}
          </option>
        ))}
      </select>
      <Button onClick={onAdd}>
        <Plus size={16} /> {t('library|Add games…')}
      </Button>
    </div>
  );
}
