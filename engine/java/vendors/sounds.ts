// Every maker's sound is one of MIDP's players underneath.
import { clamp } from '../../base/geometry';
import { MAX_VOLUME } from '../../sound/formats/tone-sequence';
import { resourcePaths } from '../cldc/lang/resource-paths';
import { noTones, readClip, type Clip } from '../midp/media/clip';
import { followVolume, settle, STAGE, start, stop, type Player } from '../midp/media/playback';
import { createPlayer } from '../midp/media/player';
import { fail } from '../vm/errors';
import { slot, type Vm } from '../vm/library';

/** These phones played one sound at a time, and their games count on the next cutting the last off. */
const CHANNEL = slot<{ player: Player | null }>('vendors.channel', () => ({ player: null }));

/** Data that cannot be played is silent, since these APIs had no good way to refuse it. */
export const playerOfData = (vm: Vm, data: Uint8Array | Int8Array): Player =>
  createPlayer(vm, readClip(vm, data) ?? noTones());

export function playerOfResource(vm: Vm, name: string): Player {
  const [path = ''] = resourcePaths('', name);
  return playerOfData(vm, vm.host.entry(path) ?? fail('IOException', 'No such file'));
}

/** A method that does nothing until a sound has been loaded. */
export const withPlayer =
  (act: (vm: Vm, player: Player) => void) =>
  (vm: Vm, { player }: { player: Player | null }): void => {
    if (player) act(vm, player);
  };

export function stopChannel(vm: Vm): void {
  const { player } = vm.state(CHANNEL);
  if (player) stop(vm, player);
}

export function resumeAlone(vm: Vm, player: Player): void {
  const channel = vm.state(CHANNEL);
  if (channel.player !== player) stopChannel(vm);
  channel.player = player;
  start(vm, player);
}

/** From its start. */
export function playAlone(vm: Vm, player: Player, times: number): void {
  stop(vm, player);
  Object.assign(player, { positionMs: 0, loopCount: times, playsLeft: times });
  resumeAlone(vm, player);
}

export function playClipAlone(vm: Vm, clip: Clip, times = 1): void {
  playAlone(vm, createPlayer(vm, clip), times);
}

/** Of one that is not playing: it was stopped on its way. */
export const isHalted = ({ positionMs, clip }: Player) =>
  positionMs > 0 && positionMs < clip.durationMs;

export function resumeIfHalted(vm: Vm, player: Player): void {
  if (isHalted(player)) resumeAlone(vm, player);
}

export function isPlaying(vm: Vm, player: Player): boolean {
  settle(vm, player);
  return player.stage === STAGE.started;
}

export function setLevel(player: Player, level: number, loudest: number): void {
  player.volume = Math.round(clamp(level / loudest, 0, 1) * MAX_VOLUME);
  followVolume(player);
}
