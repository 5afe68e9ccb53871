import path from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_PORT, parseCommand } from './command';

test.each([
  [[], { name: 'desktop', switches: [] }],
  [['--ozone-platform', 'x11'], { name: 'desktop', switches: ['--ozone-platform=x11'] }],
  [['--web'], { name: 'web', port: DEFAULT_PORT, open: true }],
  [['--web', '--port', '0', '--no-open'], { name: 'web', port: 0, open: false }],
  [['--port=8080', '--web'], { name: 'web', port: 8080, open: true }],
  [['--web', '--help'], { name: 'help' }],
  [['sim', '--help'], { name: 'help' }],
  [
    ['LICENSE', 'docs'],
    { name: 'desktop', files: [path.resolve('LICENSE'), path.resolve('docs')] },
  ],
  [['LICENSE', '--web'], { name: 'web', files: [path.resolve('LICENSE')] }],
  [['-v'], { name: 'version' }],
  [['sim', 'maze', '--seed', '1'], { name: 'sim', args: ['maze', '--seed', '1'] }],
])('%j is understood', (args, command) => {
  expect(parseCommand(args)).toMatchObject(command);
});

test.each([
  [['--wbe'], `Unknown option '--wbe'. See "candybar --help".`],
  [['maze'], `Unexpected argument 'maze'. See "candybar --help".`],
  [['absent.jar'], 'absent.jar: There is no such file.'],
  [['--web', '--port'], 'argument missing'],
  [['--web', '--port', '65536'], 'from 0 to 65535, not "65536"'],
  [['--web', '--port', '80a'], 'not "80a"'],
  [['--web', '--port='], 'not ""'],
  [['--port', '80'], 'go with --web'],
  [['--web', '--ozone-platform=x11'], 'does not go with --web'],
])('%j is refused', (args, message) => {
  expect(() => parseCommand(args)).toThrow(message);
});
