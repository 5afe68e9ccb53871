// Art for the colour screens is described in shapes, and painted at the very size that is needed.
import { withOpacity, type Colour } from './colour';
import { clamp, lengthOf, rect, type Rect } from '../base/geometry';
import { colourAt, type Fill } from './shapes';
import type { Sprite } from './sprite';
import { Surface } from './surface';

/** A picture is this many units wide, whatever its size in pixels. */
const UNITS = 100;

type Vertex = readonly [x: number, y: number];

interface Shape {
  bounds: Rect;
  /** How far a point is from the edge; negative inside. */
  distance(x: number, y: number): number;
}

export function ellipse(
  centreX: number,
  centreY: number,
  radiusX: number,
  radiusY = radiusX,
): Shape {
  return {
    bounds: rect(centreX - radiusX, centreY - radiusY, 2 * radiusX, 2 * radiusY),
    distance(x, y) {
      const across = (x - centreX) / radiusX;
      const down = (y - centreY) / radiusY;
      const reach = lengthOf(across, down);
      if (reach === 0) return -Math.min(radiusX, radiusY);
      return (reach * (reach - 1)) / lengthOf(across / radiusX, down / radiusY);
    },
  };
}

export function box(left: number, top: number, width: number, height: number, radius = 0): Shape {
  return {
    bounds: rect(left, top, width, height),
    distance(x, y) {
      const outX = Math.abs(x - left - width / 2) - width / 2 + radius;
      const outY = Math.abs(y - top - height / 2) - height / 2 + radius;
      const outside = lengthOf(Math.max(outX, 0), Math.max(outY, 0));
      return outside + Math.min(Math.max(outX, outY), 0) - radius;
    },
  };
}

interface Edge {
  x: number;
  y: number;
  runX: number;
  runY: number;
}

function edgesOf(vertices: readonly Vertex[]): Edge[] {
  return vertices.slice(1).map(([toX, toY], index) => {
    const [x, y] = vertices[index] ?? [toX, toY];
    return { x, y, runX: toX - x, runY: toY - y };
  });
}

function boundsOf(vertices: readonly Vertex[], margin: number): Rect {
  const xs = vertices.map(([x]) => x);
  const ys = vertices.map(([, y]) => y);
  const left = Math.min(...xs) - margin;
  const top = Math.min(...ys) - margin;
  return rect(left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top);
}

function distanceToEdges(edges: Edge[], x: number, y: number): number {
  let nearest = Infinity;
  for (const edge of edges) {
    const { runX, runY } = edge;
    const along = clamp(
      ((x - edge.x) * runX + (y - edge.y) * runY) / (runX * runX + runY * runY),
      0,
      1,
    );
    nearest = Math.min(nearest, lengthOf(x - edge.x - along * runX, y - edge.y - along * runY));
  }
  return nearest;
}

function isEnclosed(edges: Edge[], x: number, y: number): boolean {
  let isInside = false;
  for (const edge of edges) {
    const spansRow = edge.y > y !== edge.y + edge.runY > y;
    if (spansRow && x < edge.x + ((y - edge.y) * edge.runX) / edge.runY) isInside = !isInside;
  }
  return isInside;
}

/** A line with round ends through the vertices. */
export function stroke(thickness: number, ...vertices: Vertex[]): Shape {
  const edges = edgesOf(vertices);
  return {
    bounds: boundsOf(vertices, thickness / 2),
    distance: (x, y) => distanceToEdges(edges, x, y) - thickness / 2,
  };
}

/** `rounding` swells the polygon by that much, which rounds its corners. */
export function polygon(rounding: number, ...vertices: Vertex[]): Shape {
  const edges = edgesOf([...vertices, ...vertices.slice(0, 1)]);
  return {
    bounds: boundsOf(vertices, rounding),
    distance: (x, y) =>
      (isEnclosed(edges, x, y) ? -1 : 1) * distanceToEdges(edges, x, y) - rounding,
  };
}

/** The part of `shape` that lies inside `mask`. */
export function inside(shape: Shape, mask: Shape): Shape {
  return { ...shape, distance: (x, y) => Math.max(shape.distance(x, y), mask.distance(x, y)) };
}

/** A shape, its fill, and the colour of its outline if it has one. */
export type Layer = readonly [shape: Shape, fill: Fill, outline?: Colour];

/** Layers made smaller or larger, with their corner moved, to be part of another picture. */
export function placed(
  layers: readonly Layer[],
  left: number,
  top: number,
  scale: number,
): Layer[] {
  return layers.map(([shape, fill, outline]) => {
    const { x, y, width, height } = shape.bounds;
    const moved: Shape = {
      bounds: rect(left + x * scale, top + y * scale, width * scale, height * scale),
      distance: (atX, atY) => scale * shape.distance((atX - left) / scale, (atY - top) / scale),
    };
    return [moved, fill, outline];
  });
}

/** Outlines keep to whole pixels at any size, which keeps small pictures crisp. */
const PIXELS_PER_OUTLINE_PIXEL = 40;

/** An ellipse's distance is an estimate, so only this share of it is trusted. */
const SAFE_STRIDE = 0.5;

function paintShape(sprite: Surface, shape: Shape, fill: Fill, swell: number): void {
  const scale = sprite.width / UNITS;
  const { bounds } = shape;
  const first = (units: number) => Math.max(0, Math.floor(units * scale - swell - 1));
  const last = (units: number) => Math.ceil(units * scale + swell + 1);
  const right = Math.min(sprite.width, last(bounds.x + bounds.width));
  const bottom = Math.min(sprite.height, last(bounds.y + bounds.height));
  for (let y = first(bounds.y); y < bottom; y++) {
    const unitY = (y + 0.5) / scale;
    const colour = colourAt(fill, clamp((unitY - bounds.y) / bounds.height, 0, 1));
    for (let x = first(bounds.x), run = 1; x < right; x += run) {
      const depth = swell - shape.distance((x + 0.5) / scale, unitY) * scale;
      // Far from the edge, the next few pixels are on the same side of it.
      run = Math.max(1, Math.floor(Math.abs(depth) * SAFE_STRIDE));
      if (depth >= 0.5) sprite.fill(x, y, run, 1, colour);
      else if (depth > -0.5) sprite.plot(x, y, withOpacity(colour, depth + 0.5));
    }
  }
}

/** Paints layers from the back to the front. */
export function paint(layers: readonly Layer[], width: number, height = width): Sprite {
  const sprite = new Surface(width, height);
  const outlineWidth = Math.max(1, Math.round(width / PIXELS_PER_OUTLINE_PIXEL));
  for (const [shape, fill, outline] of layers) {
    if (outline !== undefined) paintShape(sprite, shape, outline, outlineWidth);
    paintShape(sprite, shape, fill, 0);
  }
  return sprite;
}
