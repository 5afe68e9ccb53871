// A player's progress through virtual time. It is worked out when it is asked for, so it is right
// even while a game keeps the event thread busy.
import { MAX_VOLUME } from '../../../sound/formats/tone-sequence';
import { boxLong } from '../../cldc/lang/long';
import { fail } from '../../vm/errors';
import { routine, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { cancel, post, postCall } from '../events';
import { noTones } from './clip';
import { playMsOf, startSound, stopSound, type Sound } from './speaker';

export const STAGE = { closed: 0, unrealized: 100, realized: 200, prefetched: 300, started: 400 };
export const EVENT = {
  started: 'started',
  stopped: 'stopped',
  endOfMedia: 'endOfMedia',
  volumeChanged: 'volumeChanged',
  closed: 'closed',
};

/** Siemens had the same API before MIDP did, in a package of its own. */
export const MEDIA_PACKAGE = 'javax.microedition.media';

export class Player extends JavaObject {
  api = MEDIA_PACKAGE;
  clip = noTones();
  stage = STAGE.unrealized;
  /** The media time, as it was at `settledMs`. */
  positionMs = 0;
  settledMs = 0;
  loopCount = 1;
  /** With the present one. */
  playsLeft = 1;
  volume = MAX_VOLUME;
  isMuted = false;
  controls: JavaObject[] = [];
  listeners = new Set<JavaObject>();
  hasAlarm = false;
  /** Its last, which may have ended. */
  sound: Sound | null = null;
}

declare module '../../vm/signature' {
  interface JavaTypes {
    Player: Player;
  }
}

export const microsecondsOf = (ms: number): bigint => BigInt(Math.round(1000 * ms));

export function announce(vm: Vm, player: Player, event: string, data: JavaObject | null): void {
  for (const listener of player.listeners)
    postCall(
      vm,
      listener,
      `void playerUpdate(${player.api}.Player, String, Object)`,
      player,
      vm.intern(event),
      data,
    );
}

function announceTime(vm: Vm, player: Player, event: string, ms: number): void {
  if (player.listeners.size > 0) announce(vm, player, event, boxLong(vm, microsecondsOf(ms)));
}

/** On a curve, so that its steps are even to the ear. */
const gainOf = ({ volume, isMuted }: Player) => (isMuted ? 0 : (volume / MAX_VOLUME) ** 1.5);

export function followVolume(player: Player): void {
  if (player.sound) player.sound.volume = gainOf(player);
}

/** After it has started, stopped or moved. It must be settled. */
export function followPosition(vm: Vm, player: Player): void {
  const { clip, positionMs, playsLeft: plays, stage } = player;
  const sound = { clip, fromMs: vm.nowMs - positionMs, plays, volume: gainOf(player) };
  stopSound(vm, player.sound);
  player.sound = stage === STAGE.started ? startSound(vm, sound) : null;
  setAlarm(vm, player);
}

/** Brings it up to now. Ends that passed while no event could be sent are announced as one. */
export function settle(vm: Vm, player: Player): void {
  if (player.stage !== STAGE.started) return;
  player.positionMs += vm.nowMs - player.settledMs;
  player.settledMs = vm.nowMs;
  const ends = Math.floor(player.positionMs / playMsOf(player.clip));
  if (ends < 1) return;
  const isOver = ends >= player.playsLeft;
  player.playsLeft = isOver ? player.loopCount : player.playsLeft - ends;
  player.positionMs = isOver ? player.clip.durationMs : player.positionMs % playMsOf(player.clip);
  if (isOver) player.stage = STAGE.prefetched;
  announceTime(vm, player, EVENT.endOfMedia, player.clip.durationMs);
  if (!isOver) announceTime(vm, player, EVENT.started, 0);
}

const alarm = routine('Player.alarm', (vm, player: Player): void => {
  player.hasAlarm = false;
  settle(vm, player);
  setAlarm(vm, player);
});

/** For the end of this play, if anyone listens. The player must be settled. */
export function setAlarm(vm: Vm, player: Player): void {
  const frame = alarm.frame(player);
  if (player.hasAlarm) cancel(vm, ({ name, state }) => name === frame.name && state === player);
  player.hasAlarm = player.stage === STAGE.started && player.listeners.size > 0;
  if (player.hasAlarm) post(vm, frame, Math.ceil(playMsOf(player.clip) - player.positionMs));
}

/** Settles it, and throws unless it has come so far. */
export function requireStage(vm: Vm, player: Player, least = STAGE.unrealized): void {
  if (player.stage === STAGE.closed) fail('IllegalStateException', 'The player is closed');
  if (player.stage < least) fail('IllegalStateException', 'The player is not realized');
  settle(vm, player);
}

export function start(vm: Vm, player: Player): void {
  requireStage(vm, player);
  if (player.stage === STAGE.started) return;
  if (player.positionMs >= player.clip.durationMs) player.positionMs = 0;
  player.stage = STAGE.started;
  player.settledMs = vm.nowMs;
  announceTime(vm, player, EVENT.started, player.positionMs);
  followPosition(vm, player);
}

export const mediaMsOf = ({ positionMs, clip }: Player): number =>
  Math.min(positionMs, clip.durationMs);

export function stop(vm: Vm, player: Player): void {
  requireStage(vm, player);
  if (player.stage !== STAGE.started) return;
  player.stage = STAGE.prefetched;
  announceTime(vm, player, EVENT.stopped, mediaMsOf(player));
  followPosition(vm, player);
}

export function close(vm: Vm, player: Player): void {
  if (player.stage === STAGE.closed) return;
  stop(vm, player);
  player.stage = STAGE.closed;
  player.clip = noTones();
  announce(vm, player, EVENT.closed, null);
  player.listeners.clear();
}
