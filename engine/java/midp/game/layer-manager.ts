import { intersect, rect, type Rect } from '../../../base/geometry';
import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import type { Layer } from './layer';

const MAX_INT = 2 ** 31 - 1;
const BYTES_PER_LAYER = 4;

class LayerManager extends JavaObject {
  /** The nearest first. */
  layers: Layer[] = [];
  view: Rect = rect(0, 0, MAX_INT, MAX_INT);
}

function remove(vm: Vm, { layers }: LayerManager, layer: Layer): void {
  vm.spend(layers.length);
  const place = layers.indexOf(layer);
  if (place >= 0) layers.splice(place, 1);
}

function insert(vm: Vm, self: LayerManager, layer: Layer, place: number): void {
  if (place < 0 || place > self.layers.length) fail('IndexOutOfBoundsException');
  vm.allocate(BYTES_PER_LAYER);
  remove(vm, self, layer);
  self.layers.splice(place, 0, layer);
}

export const LAYER_MANAGER = libraryClass('javax.microedition.lcdui.game.LayerManager', {
  state: LayerManager,
  methods: {
    'new()': () => {},
    'void append(Layer)': (vm, self, layer) => insert(vm, self, layer, self.layers.length),
    'void insert(Layer, int)': insert,
    'void remove(Layer)': remove,
    'Layer getLayerAt(int)': (_, self, place) =>
      self.layers[place] ?? fail('IndexOutOfBoundsException'),
    'int getSize()': (_, self) => self.layers.length,
    'void setViewWindow(int, int, int, int)'(_, self, x, y, width, height) {
      if (width < 0 || height < 0) fail('IllegalArgumentException');
      self.view = rect(x, y, width, height);
    },
    'void paint(Graphics, int, int)'(vm, { layers, view }, graphics, x, y) {
      const { clip, originX, originY } = graphics;
      graphics.clip = intersect(clip, graphics.areaAt(x, y, view.width, view.height));
      graphics.translate(x - view.x, y - view.y);
      vm.spend(layers.length);
      for (const layer of layers.toReversed()) layer.paint(vm, graphics);
      Object.assign(graphics, { clip, originX, originY });
    },
  },
});
