// An image element runs no script and fetches nothing. These checks are for what it would fail to
// show without saying why, or would take for ever over.
import { SaxesParser, type SaxesTagNS } from 'saxes';
import { phrase } from '../language/words';
import { WordedError } from '../worded-error';
import { MAX_SVG_DEPTH, MAX_SVG_ELEMENTS, MAX_SVG_FILTER_WORK } from './limits';
import { withEntitiesOf } from './svg-entities';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const TOO_DEEP = phrase('It is nested more than {depth} deep.', { depth: MAX_SVG_DEPTH });
const TOO_MANY = phrase('It draws more than {most, number} elements.', { most: MAX_SVG_ELEMENTS });
/** The elements that draw what their `href` names. */
const BORROWERS = new Set(['use', 'image', 'feImage']);

interface SvgNode {
  tag: SaxesTagNS;
  borrows: string | undefined;
  children: SvgNode[];
}

function parseTree(text: string): { root: SvgNode | undefined; byId: Map<string, SvgNode> } {
  const parser = new SaxesParser({ xmlns: true });
  const top: SvgNode[] = [];
  const open: SvgNode[] = [];
  const byId = new Map<string, SvgNode>();
  let count = 0;

  parser.on('error', ({ message }) => {
    // The parser's own account is only ever in English, but it names the tag at fault.
    const detail = message.replace(/^\d+:\d+: |\.$/g, '');
    const { line } = parser;
    throw new WordedError(
      phrase('It is not a whole SVG (line {line}: {detail}).', { line, detail }),
    );
  });
  parser.on('doctype', (doctype) => {
    parser.ENTITIES = withEntitiesOf(doctype, parser.ENTITIES);
  });
  parser.on('opentag', (tag) => {
    if (open.length >= MAX_SVG_DEPTH) throw new WordedError(TOO_DEEP);
    if (++count > MAX_SVG_ELEMENTS) throw new WordedError(TOO_MANY);
    const node = { tag, borrows: borrowedId(tag), children: [] };
    (open.at(-1)?.children ?? top).push(node);
    open.push(node);
    const id = tag.attributes.id?.value;
    if (id !== undefined && !byId.has(id)) byId.set(id, node);
  });
  parser.on('closetag', () => open.pop());
  parser.write(text).close();
  return { root: top[0], byId };
}

/** The id of the element that a tag draws again, if it does. */
function borrowedId({ local, attributes }: SaxesTagNS): string | undefined {
  if (!BORROWERS.has(local)) return undefined;
  const href = attributes.href ?? Object.values(attributes).find((one) => one.local === 'href');
  const target = href?.value.trim();
  if (!target || target.startsWith('data:')) return undefined;
  if (target.startsWith('#')) return target.slice(1);
  throw new WordedError(
    phrase('It refers to "{target}", which must be embedded in it instead.', {
      target: target.slice(0, 60),
    }),
  );
}

/** A few `<use>` elements, each of several others, can stand for billions. */
function requireDrawable(root: SvgNode, byId: Map<string, SvgNode>): void {
  let count = 0;
  function visit({ borrows, children }: SvgNode, depth: number): void {
    if (depth > MAX_SVG_DEPTH) throw new WordedError(TOO_DEEP);
    if (++count > MAX_SVG_ELEMENTS) throw new WordedError(TOO_MANY);
    const borrowed = borrows === undefined ? undefined : byId.get(borrows);
    for (const next of borrowed ? [borrowed] : children) visit(next, depth + 1);
  }
  visit(root, 1);
  const filters = [...byId.values()].filter(({ tag }) => tag.local === 'filter');
  if (filters.some(({ children }) => children.length * count > MAX_SVG_FILTER_WORK))
    throw new WordedError(phrase('It has filters that would take too long to draw.'));
}

function sizeOf({ attributes: { viewBox, width, height } }: SaxesTagNS) {
  const sides = viewBox?.value
    .trim()
    .split(/[\s,]+/)
    .slice(2) ?? [width?.value, height?.value];
  const [across = 0, down = 0] = sides.map((side) => Number(side?.replace(/px$/, '')));
  if (!(across > 0 && down > 0))
    throw new WordedError(phrase('It needs a viewBox, such as "0 0 600 1200".'));
  return { width: across, height: down };
}

/** Checks an SVG and gives its size. Throws what is wrong with it. */
export function measureSvg(text: string): { width: number; height: number } {
  const { root, byId } = parseTree(text);
  if (root?.tag.local !== 'svg' || root.tag.uri !== SVG_NAMESPACE) {
    throw new WordedError(
      phrase('It is not an SVG, which begins {start}.', { start: `<svg xmlns="${SVG_NAMESPACE}"` }),
    );
  }
  requireDrawable(root, byId);
  return sizeOf(root.tag);
}
