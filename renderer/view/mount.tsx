import { StrictMode } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import type { PhoneClaim } from '../hosts/phone-claim';
import { takeScreenshot } from '../screenshot/take';
import type { Session } from '../session';
import { App } from './app';
import { OtherTab } from './other-tab';
import { watchShownHandset } from './pictures';
import { watchViewport } from './viewport';

let root: Root | undefined;
const rootIn = (container: HTMLElement) => (root ??= createRoot(container));

/** Says where the phone is, once it is found to be in another tab. `mountView` takes its place. */
export function mountClaim(container: HTMLElement, claim: PhoneClaim): void {
  rootIn(container).render(<OtherTab claim={claim} />);
}

export function mountView(container: HTMLElement, session: Session): void {
  session.screenshotRequests.subscribe((screenshot) => void takeScreenshot(session, screenshot));
  const shownHandset = watchShownHandset(session.settings);
  rootIn(container).render(
    <StrictMode>
      <App session={session} shownHandset={shownHandset} viewport={watchViewport()} />
    </StrictMode>,
  );
}
