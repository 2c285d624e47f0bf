import { childAt, findAll, pointsOf, textIn, type XmlElement } from '../archive/xml';
import type { Block, Box, Fill, Frame } from '../flow/blocks';
import { colourFromHex, WHITE } from '../layout/colour';

type BlocksOf = (container: XmlElement) => Block[];

const EMU = 1 / 12_700;
/** Stands in for the page's margins, from which many positions count. */
const MARGIN = 72;
const SHAPES = ['wsp', 'pic', 'wgp', 'grpSp'];
const OLD_SHAPES = ['shape', 'rect', 'roundrect', 'oval', 'polyline'];

const textBoxIn = (shape: XmlElement, blocksOf: BlocksOf): Block[] =>
  findAll(shape, 'txbxContent').flatMap(blocksOf);

function fillOf(shape: XmlElement): Fill | undefined {
  const properties = childAt(shape, 'spPr');
  if (shape.name === 'pic') return 'mixed';
  if (childAt(properties, 'noFill')) return undefined;
  const paint = properties?.children.find(({ name }) => name.endsWith('Fill'));
  if (!paint) return Number(childAt(shape, 'style', 'fillRef')?.attributes.idx) > 0 ? 'mixed' : undefined;
  const [colour] = paint.name === 'solidFill' ? findAll(paint, 'srgbClr', 'schemeClr') : [];
  if (!colour || colour.children.some(({ name }) => name)) return 'mixed';
  return ['bg1', 'lt1'].includes(colour.attributes.val ?? '')
    ? WHITE
    : (colourFromHex(colour.attributes.val) ?? 'mixed');
}

function frameOf(anchor: XmlElement): Frame {
  const [across, down] = [childAt(anchor, 'positionH'), childAt(anchor, 'positionV')];
  const offset = (position: XmlElement | undefined): number =>
    Number(findAll(position, 'posOffset').map(textIn)[0] ?? 0) * EMU;
  const { cx, cy } = childAt(anchor, 'extent')?.attributes ?? {};
  const [width, height] = [pointsOf(cx, EMU) ?? 0, pointsOf(cy, EMU) ?? 0];
  const slack = 612 - 2 * MARGIN - width;
  const aligned = { right: slack, center: slack / 2 }[findAll(across, 'align').map(textIn).join()] ?? 0;
  const from = down?.attributes.relativeFrom ?? 'paragraph';
  return {
    left: offset(across) + aligned + (across?.attributes.relativeFrom === 'page' ? 0 : MARGIN),
    top: offset(down) + (from === 'margin' ? MARGIN : 0),
    width,
    height,
    followsText: from === 'paragraph' || from === 'line',
  };
}

/** A group has coordinates of its own, which are stretched over its frame. */
function frameInGroup(member: XmlElement, group: XmlElement, frame: Frame): Frame {
  const numbers = (owner: XmlElement, name: string): number[] => {
    const transform = childAt(owner, 'grpSpPr', 'xfrm') ?? childAt(owner, 'spPr', 'xfrm');
    const { x, y, cx = x, cy = y } = childAt(transform, name)?.attributes ?? {};
    return [Number(cx), Number(cy)];
  };
  const [x = 0, y = 0, width = 0, height = 0] = [...numbers(member, 'off'), ...numbers(member, 'ext')];
  const [x0 = 0, y0 = 0, across = 0, down = 0] = [...numbers(group, 'chOff'), ...numbers(group, 'chExt')];
  const [scaleX, scaleY] = [frame.width / across, frame.height / down];
  const placed = {
    left: frame.left + (x - x0) * scaleX,
    top: frame.top + (y - y0) * scaleY,
    width: width * scaleX,
    height: height * scaleY,
  };
  return Object.values(placed).every(Number.isFinite) ? { ...frame, ...placed } : frame;
}

function boxesOfShape(shape: XmlElement, frame: Frame, blocksOf: BlocksOf): Box[] {
  if (shape.name === 'wsp' || shape.name === 'pic')
    return [{ blocks: textBoxIn(shape, blocksOf), fill: fillOf(shape), frame }];
  return findAll(shape, ...SHAPES).flatMap((member) =>
    boxesOfShape(member, frameInGroup(member, shape, frame), blocksOf),
  );
}

/** VML, which Word wrote until 2010. */
function boxOfOldShape(shape: XmlElement, blocksOf: BlocksOf): Box {
  const { style = '', filled, fillcolor } = shape.attributes;
  const length = (name: string): number | undefined =>
    pointsOf(new RegExp(`(?:^|;)\\s*${name}:([^;]+)`).exec(style)?.[1]);
  const [width, height] = [length('width'), length('height')];
  const onPage = (axis: string): boolean => style.includes(`${axis}-relative:page`);
  const left = (length('margin-left') ?? 0) + (onPage('horizontal') ? 0 : MARGIN);
  const plain = !childAt(shape, 'imagedata') && !childAt(shape, 'fill');
  const colour = fillcolor === undefined || fillcolor.startsWith('white') ? WHITE : colourFromHex(fillcolor);
  return {
    blocks: textBoxIn(shape, blocksOf),
    fill: filled?.startsWith('f') ? undefined : ((plain ? colour : undefined) ?? 'mixed'),
    frame:
      width && height
        ? { left, top: length('margin-top') ?? 0, width, height, followsText: !onPage('vertical') }
        : undefined,
  };
}

/** The text boxes and shapes in a run. A picture in the line of text is neither. */
export function boxesIn(run: XmlElement, blocksOf: BlocksOf): Box[] {
  return findAll(run, 'anchor', 'inline', 'txbxContent', ...OLD_SHAPES).flatMap((drawing) => {
    if (drawing.name === 'txbxContent') return [{ blocks: blocksOf(drawing) }];
    if (OLD_SHAPES.includes(drawing.name)) return [boxOfOldShape(drawing, blocksOf)];
    const shapes = findAll(drawing, ...SHAPES).filter(
      ({ name }) => name !== 'pic' || drawing.name === 'anchor',
    );
    return shapes.flatMap((shape) => boxesOfShape(shape, frameOf(drawing), blocksOf));
  });
}
