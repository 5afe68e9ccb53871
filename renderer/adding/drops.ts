import type { Observable } from '../observable';
import type { Batch } from './sources';

const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files') ?? false;

/** Must be called during the event, after which the browser takes the items away. */
function itemsOf({ items }: DataTransfer): (FileSystemEntry | File)[] {
  return [...items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
}

/** Takes files that are dropped anywhere on the window, which would otherwise leave the page. */
export function listenForDrops(isOver: Observable<boolean>, take: (batch: Batch) => void): void {
  // The next element is entered before the last is left.
  let entered: EventTarget | null = null;
  const setEntered = (target: EventTarget | null) => {
    entered = target;
    if (isOver.get() !== (target !== null)) isOver.set(target !== null);
  };
  const accept = (event: DragEvent) => {
    if (!hasFiles(event) || !event.dataTransfer) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = 'copy';
    setEntered(event.target);
  };
  addEventListener('dragenter', accept);
  addEventListener('dragover', accept);
  addEventListener('dragleave', ({ target }) => {
    if (target === entered) setEntered(null);
  });
  // No pointer moves during a drag, so this one ended on an element that has since gone.
  addEventListener('pointermove', () => setEntered(null));
  addEventListener('drop', (event) => {
    setEntered(null);
    if (!hasFiles(event) || !event.dataTransfer) return;
    event.preventDefault();
    take({ from: 'drop', items: itemsOf(event.dataTransfer) });
  });
}
