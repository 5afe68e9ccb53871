import type { LibraryEntry } from '../../common/library/entry';
import { USUAL_OPTIONS } from '../../common/library/game-options';
import { newGame } from '../support/new-game';
import { entryOf, filesOf, manyEntries, seedBrowser, seedFolder } from '../support/seeded-library';
import { Player } from './desktop/player';
import { expect, PreferencesPage, test } from './preferences-page';

const MARKUP = '<img src=x onerror=alert(1)>';
const guessed = { ...USUAL_OPTIONS, screen: { width: 111, height: 133 } };
const GAMES = [
  entryOf('Café Racer', { addedAt: 9, playedMs: 3_900_000, isWaiting: true, guessed }),
  entryOf('Moth', { addedAt: 8, isFavourite: true }),
  entryOf('Moth', { addedAt: 7, version: '2.0', guessed }),
  entryOf('Ёжик', { addedAt: 6, vendor: 'Лес', playedMs: 7_200_000 }),
  entryOf('لعبة الصحراء 2', { addedAt: 5 }),
  entryOf(MARKUP, { addedAt: 4, icon: 'AAAA' }),
  entryOf('W'.repeat(190), { addedAt: 3, vendor: 'V'.repeat(200), playedAt: -1e300 }),
];

async function openLibrary(prefs: PreferencesPage) {
  await prefs.open();
  const { page } = prefs;
  await page.getByRole('tab', { name: 'Library' }).click();
  const list = page.getByRole('listbox', { name: 'Games' });
  return {
    prefs,
    page,
    list,
    rows: list.getByRole('option'),
    selected: list.getByRole('option', { selected: true }),
    search: page.getByRole('searchbox'),
    setting: (name: string) => page.getByRole('combobox', { name, exact: true }),
  };
}

async function openInBrowser(panel: PreferencesPage, games: LibraryEntry[]) {
  await seedBrowser(panel.page, await filesOf(games));
  await panel.phone.open();
  return openLibrary(panel);
}

type Library = Awaited<ReturnType<typeof openLibrary>>;

function testInBothHosts(title: string, body: (library: Library) => Promise<void>) {
  test(`in a browser, ${title}`, async ({ panel }) => body(await openInBrowser(panel, GAMES)));
  test(`on the desktop, ${title}`, async ({ desktop }) => {
    await seedFolder(desktop.userData, await filesOf(GAMES));
    const player = await Player.at(desktop);
    await body(await openLibrary(new PreferencesPage(player, player.app)));
  });
}

testInBothHosts('games are found, set and removed by keyboard', async (library) => {
  const { prefs, page, list, rows, selected, search, setting } = library;
  await expect(selected).toHaveAccessibleName('Café Racer Candybar Paused 1 h 5 min');
  await expect(rows.filter({ hasText: 'Moth' })).toHaveText([/240×320/, /111×133/]);
  await expect(rows.nth(5)).toContainText(MARKUP);
  await expect(page.getByRole('img', { name: 'as last played' })).toHaveCSS('width', '256px');
  await prefs.expectNoViolations();

  await prefs.tabTo(search);
  await page.keyboard.type('лес ЕЖ');
  await expect(rows).toHaveText([/Ёжик/]);
  await prefs.press('Escape');
  await expect(rows).toHaveCount(GAMES.length);

  await prefs.tabTo(setting('Screen'));
  await expect(setting('Screen').locator(':checked')).toHaveText('Automatic (111×133)');
  await prefs.press('End', 'Tab', '9', 'Enter');
  await expect(page.getByRole('spinbutton', { name: 'Width' })).toBeFocused();
  await prefs.press('9', 'Enter');
  await prefs.tabTo(setting('Keys'));
  await prefs.press('ArrowDown', 'ArrowDown', 'Tab', 'ArrowDown', 'ArrowUp');
  await prefs.show('Handsets');
  await page.getByRole('tab', { name: 'Library' }).click();
  await expect(setting('Screen')).toHaveValue('99×133');
  await expect(setting('Keys')).toHaveValue('siemens');
  await expect(setting('Frame cap')).toHaveValue('');

  await prefs.tabTo(list);
  await prefs.press('ArrowDown');
  await prefs.tabTo(prefs.button('Remove…'));
  await prefs.press('Enter');
  await expect(prefs.button('Cancel')).toBeFocused();
  await expect(prefs.question).toContainText('shares with another build');
  await prefs.expectNoViolations();
  await prefs.tabTo(prefs.button('Remove'));
  await prefs.press('Enter');
  await prefs.expectSaid('its saves are kept');
  await expect(list).toBeFocused();
  await expect(selected).toHaveAccessibleName('Moth Candybar');
});

test('double clicks remove one game, and only once it is agreed', async ({ panel }) => {
  const { page, rows, setting } = await openInBrowser(panel, GAMES);
  await setting('Sort by').selectOption('Time played');
  await expect(rows.first()).toContainText('Ёжик');
  await panel.button('Remove…').dblclick();
  const yes = await panel.button('Remove').boundingBox();
  // The second click of a pair, had the answer come up under the pointer.
  await page.mouse.move((yes?.x ?? 0) + 9, (yes?.y ?? 0) + 9);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.getByRole('checkbox').check();
  await panel.button('Remove and erase').dblclick();
  await panel.expectSaid('its saves are erased');
  await expect(rows).toHaveCount(GAMES.length - 1);

  await panel.button('Favourite').click();
  await panel.button('Favourites').click();
  await expect(rows).toHaveText([/Café Racer/, /Moth/]);
  await rows.last().dblclick();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('on a narrow phone the list and the details take turns', async ({ panel }) => {
  await panel.page.setViewportSize({ width: 320, height: 568 });
  const { page, list, selected } = await openInBrowser(panel, GAMES);
  await list.press('End');
  await panel.press('Enter');
  await expect(panel.button('Play')).toBeFocused();
  const details = page.getByRole('region', { name: 'WWW' });
  await expect(details).toContainText('Date unknown');
  expect(await details.evaluate(({ scrollWidth }) => scrollWidth)).toBeLessThanOrEqual(320);
  await panel.button('All games').click();
  await expect(list).toBeFocused();
  await expect(selected).toBeInViewport();
});

test('of a thousand games only those in view are drawn', async ({ panel }) => {
  const { list, rows, selected } = await openInBrowser(panel, manyEntries(1000));
  await list.press('End');
  await expect(selected).toContainText('Game 1000');
  await expect(selected).toBeInViewport();
  await expect(selected).toHaveAttribute('aria-posinset', '1000');
  expect(await rows.count()).toBeLessThan(30);
});

test('the window follows games as they come, change and go', async ({ prefsWindow }) => {
  const { prefs, rows } = await openLibrary(prefsWindow);
  const { facts, jar } = newGame('Moth');
  await prefs.button('Add games…').focus();
  await prefs.phone.page.evaluate(
    async (game) => {
      const library = window.candybarHost?.library;
      await library?.addGame({ facts: game.facts, jar: Uint8Array.from(game.jar), jad: null });
      await library?.changeGame(game.facts.id, { playedMs: 120_000 });
    },
    { facts, jar: [...jar] },
  );
  await expect(rows).toHaveText([/Moth.*2 min/]);
  await prefs.press('Delete');
  await prefs.answer('Remove');
  await expect(prefs.page.getByRole('heading', { name: 'Bring your' })).toBeVisible();
  await expect(prefs.button('Add games…')).toBeFocused();
});
