import { afterEach, expect, test, vi } from 'vitest';
import { catalogueInUse, ENGLISH, speak } from '../common/language/words';
import { SYSTEM_LANGUAGE } from '../common/settings';
import { followLanguage } from './language';

vi.mock('electron', () => ({ app: { getPreferredSystemLanguages: () => ['de', 'es-419'] } }));

afterEach(() => speak(ENGLISH));

test('main speaks the first of the system’s languages that there is', async () => {
  await followLanguage(SYSTEM_LANGUAGE);
  expect(catalogueInUse().tag).toBe('es');
});

test('a language that is slow to load does not overtake a later choice', async () => {
  await Promise.all([followLanguage('ru'), followLanguage('en')]);
  expect(catalogueInUse().tag).toBe('en');
});
