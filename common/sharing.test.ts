import { expect, test } from 'vitest';
import { textToShare } from './sharing';

const MESSAGE = { text: 'Snake: 4', dial: '123x4x0' };

test.each([
  'app://candybar/',
  'http://127.0.0.1:2004/',
  'http://localhost:2004/?stay',
  'http://candybar.localhost/',
  'http://[::1]/',
  'https://192.168.1.20/',
  'https://10.0.0.2/',
  'https://172.20.1.1/',
  'https://100.100.1.1/',
  'https://nas.local/',
  'https://nas/',
])('%s is nobody else’s to open, so it is left out', (address) => {
  expect(textToShare(MESSAGE, new URL(address))).toBe('Snake: 4');
});

test('a public address is linked to, without its query', () => {
  expect(textToShare(MESSAGE, new URL('https://10.example.org/phone/?skin=mono#a'))).toBe(
    'Snake: 4\nhttps://10.example.org/phone/?dial=123x4x0',
  );
});
