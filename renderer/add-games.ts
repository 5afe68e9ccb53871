// The ways to add Java games. What does the work is fetched when the first files come.
import type { Host } from '../common/host';
import { phrase } from '../common/language/words';
import type { Adder } from './adding/adder';
import { listenForDrops } from './adding/drops';
import type { Batch } from './adding/sources';
import type { Session } from './session';

function chooser(kind: 'games' | 'folder'): HTMLInputElement {
  const input = document.querySelector<HTMLInputElement>(`input[data-add-${kind}]`);
  if (!input) throw new Error(`The page has no input for ${kind}.`);
  return input;
}

/** Opens the system's dialog. In a browser it must be called from a click or a key. */
export function chooseGames(host: Pick<Host, 'desktop'>): void {
  if (host.desktop) host.desktop.chooseGames();
  else chooser('games').click();
}

/** As `chooseGames`, on the phone's own page. */
export function chooseFolder(): void {
  chooser('folder').click();
}

/** Also takes what was chosen before the phone had started. */
function listenTo(input: HTMLInputElement, take: (batch: Batch) => void): void {
  const onChange = () => {
    const files = [...(input.files ?? [])];
    // Otherwise the same file, chosen again, would be no change.
    input.value = '';
    if (files.length > 0) take({ from: 'chooser', files });
  };
  input.addEventListener('change', onChange);
  onChange();
}

function chooseFromPhone({ host, overlays }: Session): void {
  // A gamepad's button may not count as the player's doing, and the dialog would not open.
  if (host.desktop || navigator.userActivation.isActive) chooseGames(host);
  else overlays.tell(phrase('Drop games on this window, or add them from the toolbar.'), 'trouble');
}

/** Files may come at once, and wait until the phone has `started`. */
export function listenForGames(session: Session, started: Promise<void>, offer: string | null) {
  const { overlays } = session;
  let adder: Adder | undefined;
  const add = async (batch: Batch) => {
    const [module] = await Promise.all([import('./adding/adder'), started]);
    (adder ??= new module.Adder(session)).add(batch);
  };
  const take = (batch: Batch) => {
    // The player's next Enter is for the game, not for the tool that opened the dialog.
    if (document.activeElement?.matches('.tool') && document.activeElement instanceof HTMLElement)
      document.activeElement.blur();
    add(batch).catch(() =>
      overlays.tell(
        phrase('Games cannot be added just now. Reload the page to try again.'),
        'trouble',
      ),
    );
  };

  listenTo(chooser('games'), take);
  listenTo(chooser('folder'), take);
  listenForDrops(overlays.showsDropTarget, take);
  session.gameRequests.subscribe((request) => {
    if (request.type === 'offeredFiles') take({ from: 'host', files: request.files });
    else if (request.type === 'addSample') take({ from: 'sample' });
    else chooseFromPhone(session);
  });
  if (offer !== null) take({ from: 'command', token: offer });
}
