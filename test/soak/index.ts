// `npm run soak`: every test of faults, at full size.
import { runPlaywright, runVitest } from '../support/runners';

const FULL_SIZE = { CANDYBAR_SOAK: 'full' };

runVitest(['test/soak', 'test/saves', 'engine/sound/formats'], FULL_SIZE);
runPlaywright(['faults-', 'saves', 'shell.spec'], FULL_SIZE);
