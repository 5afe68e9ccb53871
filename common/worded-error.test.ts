import { expect, test, vi } from 'vitest';
import { inLanguage } from '../test/support/languages';
import { MemoryShelf } from '../test/support/memory-shelf';
import { readBackup } from './backup';
import { phrase } from './language/words';
import { SaveStore } from './saves/store';
import { WordedError } from './worded-error';

test('damaged settings are told of in a language that is chosen after they were read', async () => {
  const store = await SaveStore.open(new MemoryShelf({ 'settings.json': '{"a": 1,}' }), vi.fn());
  const { notices } = store.startup();
  expect(inLanguage('ru', () => notices.map(String))).toEqual([
    'Файл settings.json повреждён и отложен. Ошибка JSON: в строке 1 лишняя запятая. Целой копии нет, потерянное сброшено.',
  ]);
});

test('trouble that stays on show follows the language, with its cause', async () => {
  vi.useFakeTimers();
  const shelf = new MemoryShelf();
  vi.spyOn(shelf, 'write').mockRejectedValue(new WordedError(phrase('The disk is full.')));
  const store = await SaveStore.open(shelf, vi.fn());
  store.changeSettings({ volume: 0 });
  await store.flush();
  vi.useRealTimers();
  expect(inLanguage('zh-Hans', () => String(store.trouble))).toBe(
    '无法保存 settings.json。磁盘已满。可以继续玩，稍后会重试保存。',
  );
});

test('a bad backup is refused in the language in use', () => {
  const settings = { version: 1, volume: 11, muted: 'yes' };
  const text = JSON.stringify({ format: 'candybar-backup', version: 1, settings, saves: {} });
  expect(() => inLanguage('zh-Hans', () => readBackup(text))).toThrow(
    '此备份已损坏。其中的设置无法使用。出错位置：volume、muted。',
  );
});
