import type { Session } from './session';

function chooser(): HTMLInputElement {
  const input = document.querySelector<HTMLInputElement>('input[data-add-games]');
  if (!input) throw new Error('The page has no input for games.');
  return input;
}

/** Opens the system's dialog. It must be called from a click or a key. */
export function chooseGames(): void {
  chooser().click();
}

/** Hands the engine whatever files are chosen, or were before the phone had started. */
export function listenForGames({ engine, status }: Session): void {
  const input = chooser();
  const take = () => {
    const files = [...(input.files ?? [])];
    if (files.length === 0) return;
    // Otherwise the same file, chosen again, would be no change.
    input.value = '';
    // The player's next Enter is for the game, not for the tool that opened the dialog.
    if (document.activeElement?.matches('.tool') && document.activeElement instanceof HTMLElement)
      document.activeElement.blur();
    status.expectAnswer();
    engine.send({ type: 'addGames', files });
  };
  input.addEventListener('change', take);
  take();
}
