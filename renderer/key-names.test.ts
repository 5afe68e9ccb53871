import { expect, test, vi } from 'vitest';

vi.stubGlobal('navigator', { userAgent: '' });
const { buttonName } = await import('./key-names');

test('buttons are named by the standard mapping, and by number beyond it', () => {
  expect(['0', '9', '12', '20'].map(buttonName)).toEqual(['A', 'Start', 'Pad ↑', 'Button 20']);
});
