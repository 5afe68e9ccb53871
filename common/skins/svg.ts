// An image element runs no script and fetches nothing. These checks are for what it would fail to
// show without saying why, or would take for ever over.
import { SaxesParser, type SaxesTagNS } from 'saxes';
import { MAX_SVG_DEPTH, MAX_SVG_ELEMENTS, MAX_SVG_FILTER_WORK } from './limits';
import { withEntitiesOf } from './svg-entities';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const TOO_DEEP = `is nested more than ${MAX_SVG_DEPTH} deep`;
const TOO_MANY = `draws more than ${MAX_SVG_ELEMENTS.toLocaleString('en')} elements`;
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

  parser.on('error', (error) => {
    throw new Error(`is not a whole SVG (line ${error.message.replace(/:\d+|\.$/g, '')})`);
  });
  parser.on('doctype', (doctype) => {
    parser.ENTITIES = withEntitiesOf(doctype, parser.ENTITIES);
  });
  parser.on('opentag', (tag) => {
    if (open.length >= MAX_SVG_DEPTH) throw new Error(TOO_DEEP);
    if (++count > MAX_SVG_ELEMENTS) throw new Error(TOO_MANY);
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
  throw new Error(`refers to "${target.slice(0, 60)}", which must be embedded in it instead`);
}

/** A few `<use>` elements, each of several others, can stand for billions. */
function requireDrawable(root: SvgNode, byId: Map<string, SvgNode>): void {
  let count = 0;
  function visit({ borrows, children }: SvgNode, depth: number): void {
    if (depth > MAX_SVG_DEPTH) throw new Error(TOO_DEEP);
    if (++count > MAX_SVG_ELEMENTS) throw new Error(TOO_MANY);
    const borrowed = borrows === undefined ? undefined : byId.get(borrows);
    for (const next of borrowed ? [borrowed] : children) visit(next, depth + 1);
  }
  visit(root, 1);
  const filters = [...byId.values()].filter(({ tag }) => tag.local === 'filter');
  if (filters.some(({ children }) => children.length * count > MAX_SVG_FILTER_WORK))
    throw new Error('has filters that would take too long to draw');
}

function sizeOf({ attributes: { viewBox, width, height } }: SaxesTagNS) {
  const sides = viewBox?.value
    .trim()
    .split(/[\s,]+/)
    .slice(2) ?? [width?.value, height?.value];
  const [across = 0, down = 0] = sides.map((side) => Number(side?.replace(/px$/, '')));
  if (!(across > 0 && down > 0)) throw new Error('needs a viewBox, such as "0 0 600 1200"');
  return { width: across, height: down };
}

/** Checks an SVG and gives its size. Throws the rest of "The file …". */
export function measureSvg(text: string): { width: number; height: number } {
  const { root, byId } = parseTree(text);
  if (root?.tag.local !== 'svg' || root.tag.uri !== SVG_NAMESPACE) {
    throw new Error(`is not an SVG, which begins <svg xmlns="${SVG_NAMESPACE}"`);
  }
  requireDrawable(root, byId);
  return sizeOf(root.tag);
}
