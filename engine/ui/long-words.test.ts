import { expect, test, vi } from 'vitest';
import { inLanguage } from '../../test/support/languages';
import { audited } from '../../test/support/text-audit';
import { Simulator } from '../simulator';
import { Confirmation } from './confirmation';
import { TextPage } from './text-page';
import { drawToast } from './toast';

const LONG = 'Words that are far too long for one line of so small a screen.';

function simulatorOf(handset: string): Simulator {
  const simulator = new Simulator();
  simulator.phone.applySettings({ handset });
  return simulator;
}

test.each(['mono', 'pebble'])('on %s a long title with an accent stays in its bar', (handset) => {
  const { phone } = simulatorOf(handset);
  const action = { label: 'Seleccionar', choose() {} };
  for (const title of ['Éxito', 'Última partida guardada']) {
    phone.enter(new TextPage(phone, { title, blocks: [], action, backLabel: 'Descartar' }));
    const { faults, spills } = inLanguage('es', () => audited(phone));
    expect([...faults, ...spills]).toEqual([]);
  }
});

test('a toast that is too long for a line takes more', () => {
  const { screen } = simulatorOf('mono').phone;
  const text = vi.spyOn(screen, 'text');
  drawToast(screen, LONG);
  expect(text.mock.calls.map(([line]) => line).join(' ')).toBe(LONG);
  for (const [, { x }] of text.mock.calls) expect(x).toBeGreaterThan(0);
});

test('a question that does not fit is scrolled, and stays on its safe answer', () => {
  const simulator = simulatorOf('mono');
  const { phone } = simulator;
  const [safe, risky] = ['Keep', 'Replace'].map((label) => ({ label, choose() {} }));
  const message = `${LONG} ${LONG} Sure?`;
  phone.enter(new Confirmation(phone, { title: 'Replace?', message, safe, risky }));
  const showsEnd = () => audited(phone).written.some(({ text }) => text.endsWith('Sure?'));
  expect(showsEnd()).toBe(false);
  simulator.tap('down', 'down');
  expect(showsEnd()).toBe(true);
  expect(phone.scheduler.active.chosen).toBe('Keep');
});
