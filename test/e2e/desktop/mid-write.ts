import { watch } from 'node:fs';

/** Resolves once a folder has been touched so many times. */
export function afterTouches(folder: string, touches: number): Promise<void> {
  let left = touches;
  return new Promise((resolve) => {
    const watcher = watch(folder, () => {
      if (--left > 0) return;
      watcher.close();
      resolve();
    });
  });
}
