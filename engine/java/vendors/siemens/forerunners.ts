// Siemens had MIDP 2's game and media classes first, under its own names.
import { rect } from '../../../base/geometry';
import { GAME_CANVAS } from '../../midp/game/game-canvas';
import { Layer, LAYER } from '../../midp/game/layer';
import { LAYER_MANAGER } from '../../midp/game/layer-manager';
import { Sprite, SPRITE } from '../../midp/game/sprite';
import { TILED_LAYER } from '../../midp/game/tiled-layer';
import * as controls from '../../midp/media/controls';
import { managerIn, MEDIA_EXCEPTION } from '../../midp/media/manager';
import { MEDIA_PACKAGE } from '../../midp/media/playback';
import {
  CLIP_PLAYER,
  PLAYER,
  PLAYER_LISTENER,
  SYSTEM_TIME,
  TIME_BASE,
} from '../../midp/media/player';
import { LibraryClass, libraryClass } from '../../vm/library';
import { extended, repackaged } from '../declaring';

const GAME = 'com.siemens.mp.color_game';
const MEDIA = 'com.siemens.mp.media';

const ADDITIONS = [
  libraryClass(`${GAME}.Layer`, {
    state: Layer,
    methods: {
      'protected new(int, int)': (_, self, width, height) =>
        void Object.assign(self, { width, height }),
      'protected new(Image)': (_, self, { width, height }) =>
        void Object.assign(self, { width, height }),
      'void setWidth(int)': (_, self, width) => void (self.width = width),
      'void setHeight(int)': (_, self, height) => void (self.height = height),
    },
  }),
  libraryClass(`${GAME}.Sprite`, {
    state: Sprite,
    methods: {
      'void setCollisionRectangle(int, int, int, int)': (_, self, ...area) =>
        void (self.solid = rect(...area)),
    },
  }),
];

export const COLOUR_GAME = repackaged(
  [GAME_CANVAS, LAYER, LAYER_MANAGER, SPRITE, TILED_LAYER],
  'javax.microedition.lcdui.game',
  GAME,
).map((copy) => extended(copy, ADDITIONS));

const CONTROLS = Object.values(controls).filter((value) => value instanceof LibraryClass);

export const MEDIA_CLASSES = repackaged(
  [
    managerIn(MEDIA),
    MEDIA_EXCEPTION,
    PLAYER,
    CLIP_PLAYER,
    PLAYER_LISTENER,
    TIME_BASE,
    SYSTEM_TIME,
    ...CONTROLS,
  ],
  MEDIA_PACKAGE,
  MEDIA,
);
