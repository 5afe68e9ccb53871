import path from 'node:path';
import { app } from 'electron';

export function userFolder(name: 'saves' | 'games' | 'skins' | 'logs'): string {
  return path.join(app.getPath('userData'), name);
}
