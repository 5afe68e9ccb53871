// Where each message from the host, the engine and the keys goes.
import { messageOf } from '../common/errors';
import type { HostEvent } from '../common/host';
import { isHotkey } from '../common/keys';
import { phrase } from '../common/language/words';
import { textToShare } from '../common/sharing';
import type { EngineEvent } from './engine-link';
import type { Session } from './session';

function hearHost(session: Session, event: HostEvent): void {
  const { host, engine, settings } = session;
  switch (event.type) {
    case 'settings':
      return settings.change(event.change, 'host');
    case 'ownSkins':
      engine.send({ type: 'ownHandsets', handsets: event.ownSkins.handsets });
      return settings.setOwnSkins(event.ownSkins);
    case 'saveTrouble':
      return session.saveTrouble.set(event.trouble);
    case 'libraryTrouble':
      return session.libraryTrouble.set(event.trouble);
    case 'library':
      return engine.send(event);
    case 'playGame':
      session.overlays.showsPreferences.set(false);
      return engine.send(event);
    case 'offeredFiles':
      return session.gameRequests.emit(event);
    case 'suspend':
      return void session.suspend();
    case 'saveRequest':
      return void session.suspend().then(() => host.confirmSaved());
    case 'screenshot':
      return session.screenshotRequests.emit(event.screenshot);
    case 'showKeys':
      return session.overlays.toggleKeys();
  }
}

function copy({ host, engine, overlays }: Session, text: string): void {
  host.copyText(text).then(
    () => engine.send({ type: 'copied' }),
    (error) => overlays.tell(messageOf(error), 'trouble'),
  );
}

function hearEngine(session: Session, event: EngineEvent): void {
  const { host, speaker, gifs } = session;
  switch (event.type) {
    case 'sound':
      return void speaker.play(event.notes, event.wave);
    case 'mix':
      return speaker.follow(event.mix);
    case 'hush':
      return speaker.hush();
    case 'vibrate':
      return session.vibrations.emit(event.ms);
    case 'status':
      return session.status.report(event.text);
    case 'facts':
      session.keys.shown.set(event.facts.shownKeys);
      return session.facts.set(event.facts);
    case 'copy':
      return copy(session, textToShare(event.shareable, location));
    case 'saveGif':
      return gifs.save(event.job);
    case 'cancelGif':
      return gifs.cancel();
    case 'chooseGames':
    case 'addSample':
      return session.gameRequests.emit(event);
    case 'save':
      return host.saveGame(event.write);
    case 'settings':
      return session.settings.change(event.change, 'engine');
    case 'error':
      return host.logError(event.message);
    case 'crashed':
      return session.recover(event.message);
  }
}

function relayLanguage({ host, engine, settings, status, overlays }: Session): void {
  settings.language.subscribe((pack) => {
    status.expectAnswer();
    engine.send({ type: 'language', pack });
  });
  settings.language.failures.subscribe((cause) => {
    host.logError(`A language did not load: ${cause}`);
    overlays.tell(phrase('The language could not be loaded. Start Candybar again.'), 'trouble');
  });
}

export function wireUp(session: Session): void {
  const { host, engine, keys, status } = session;
  relayLanguage(session);
  session.settings.subscribe(() => session.speaker.followVolume());
  host.subscribe((event) => hearHost(session, event));
  engine.subscribe((event) => hearEngine(session, event));
  keys.subscribe(({ key, down }) => {
    engine.send(isHotkey(key) ? { type: 'hotkey', hotkey: key, down } : { type: 'key', key, down });
    if (down) status.expectAnswer();
  });
  session.lean.follow(session.facts, keys, session.settings);
}
