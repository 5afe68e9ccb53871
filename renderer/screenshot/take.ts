import { messageOf } from '../../common/errors';
import type { Screenshot } from '../../common/host';
import { phrase } from '../../common/language/words';
import type { Session } from '../session';

/** Takes a picture of the LCD as it is now, or as it was in `frame`, and says how that went. */
export async function takeScreenshot(
  { host, engine, settings, overlays }: Session,
  screenshot: Screenshot,
  frame = engine.capture(),
): Promise<void> {
  const { handset } = settings;
  try {
    const [{ deliverScreenshot }, lcd] = await Promise.all([import('./deliver'), frame]);
    const confirmation = await deliverScreenshot(host, screenshot, handset, lcd);
    if (confirmation) overlays.tell(confirmation);
  } catch (error) {
    overlays.tell(phrase('No picture was taken. {cause}', { cause: messageOf(error) }), 'trouble');
  }
}
