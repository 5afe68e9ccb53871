import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { inTemporaryFolder } from '../test/support/temporary-folder';

// Before the module under test, which takes hold of `rename` as it loads.
const rename = vi.spyOn(fs, 'rename');
const { replaceFile } = await import('./replace-file');

test('a rename that a virus scanner holds up is tried again', () =>
  inTemporaryFolder(async (folder) => {
    const file = path.join(folder, 'backup.json');
    const held = Object.assign(new Error('held'), { code: 'EPERM' });
    rename.mockImplementationOnce((_from, _to, done) => done(held));
    await replaceFile(file, 'new');
    expect(rename).toHaveBeenCalledTimes(2);
    expect(fs.readFileSync(file, 'utf8')).toBe('new');
  }));

test.skipIf(process.platform === 'win32')('a link and private permissions are kept', () =>
  inTemporaryFolder(async (folder) => {
    const [file, link] = [path.join(folder, 'file'), path.join(folder, 'link')];
    fs.writeFileSync(file, 'old', { mode: 0o600 });
    fs.symlinkSync(file, link);
    await replaceFile(link, 'new');
    expect([fs.readFileSync(file, 'utf8'), fs.statSync(file).mode & 0o777]).toEqual(['new', 0o600]);
  }),
);

test('nothing listens for the signal of a native crash, which would turn it into a hang', () => {
  expect(process.listenerCount('SIGTRAP')).toBe(0);
});
