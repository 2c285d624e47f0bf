import { childAt, findAll, pointsOf, type XmlElement } from '../archive/xml';
import {
  COLUMN_BREAK,
  LINE_BREAK,
  PAGE_BREAK,
  SYMBOL,
  type Block,
  type Box,
  type Cell,
  type Fill,
  type Paragraph,
  type Table,
} from '../flow/blocks';
import type { Styles, TextLook } from './styles';

/** What a list or a section hands down to its paragraphs. */
interface Surroundings {
  styles: Styles;
  bullet?: boolean;
  fill?: Fill;
  vanished?: boolean;
}

const SHAPES = new Set(['frame', 'custom-shape', 'rect', 'ellipse', 'circle', 'polygon', 'path', 'g']);
/** Comments, footnotes, tracked deletions, and what describes a shape or a list's numbers. */
const NOT_TEXT = new Set([
  'annotation',
  'note',
  'tracked-changes',
  'title',
  'desc',
  'number',
  'ruby-text',
  'forms',
  'binary-data',
]);
const SPECIAL_CHARACTERS = new Map([
  ['tab', '\t'],
  ['line-break', LINE_BREAK],
]);
const BREAKS: Record<string, string> = { page: PAGE_BREAK, column: COLUMN_BREAK };
/** Stands in for the page's margins, from which most positions count. */
const MARGIN = 57;

function boxesOf(shape: XmlElement, styles: Styles): Box[] {
  if (shape.name === 'g') return findAll(shape, ...SHAPES).flatMap((member) => boxesOf(member, styles));
  const { x, y, 'anchor-type': anchor } = shape.attributes;
  const [picture, textBox] = [childAt(shape, 'image'), childAt(shape, 'text-box')];
  if (picture && anchor === 'as-char') return [];
  const onPage = (axis: string): boolean =>
    anchor === 'page' || styles.property(shape, 'graphic', `${axis}-rel`) === 'page';
  const sizeOf = (name: string): number | undefined =>
    pointsOf(shape.attributes[name] ?? textBox?.attributes[`min-${name}`]);
  const [width, height] = [sizeOf('width'), sizeOf('height')];
  const unfilled = textBox !== undefined || styles.property(shape, 'graphic', 'fill') === 'none';
  const left = (pointsOf(x) ?? 0) + (onPage('horizontal') ? 0 : MARGIN);
  return [
    {
      blocks: blocksOf(textBox ?? shape, { styles }),
      fill: picture ? 'mixed' : (styles.fillOf(shape, 'graphic') ?? (unfilled ? undefined : 'mixed')),
      frame:
        width && height
          ? { left, top: pointsOf(y) ?? 0, width, height, followsText: !onPage('vertical') }
          : undefined,
    },
  ];
}

function paragraphOf(element: XmlElement, { styles, bullet, fill, vanished }: Surroundings): Paragraph {
  const paragraph: Paragraph = {
    spans: [],
    boxes: [],
    bullet: bullet && element.name !== 'h',
    indent: pointsOf(styles.property(element, 'paragraph', 'margin-left')),
    fill: styles.fillOf(element, 'paragraph') ?? fill,
  };
  const hidden = vanished || childAt(element, 'hidden-paragraph')?.attributes['is-hidden'] === 'true';
  function add(text: string | undefined, { symbolic, ...look }: TextLook): void {
    if (text)
      paragraph.spans.push({
        ...look,
        text: symbolic ? text.replace(/\S/g, SYMBOL) : text,
        vanished: hidden || look.vanished,
      });
  }
  function visit(parent: XmlElement, look: TextLook): void {
    for (const child of parent.children) {
      const { name, attributes, text } = child;
      if (name === '') add(text.replace(/[ \t\r\n]+/g, ' '), look);
      else if (name === 's') add(' '.repeat(Math.min(Math.max(Number(attributes.c) || 1, 1), 3)), look);
      else if (SPECIAL_CHARACTERS.has(name)) add(SPECIAL_CHARACTERS.get(name), look);
      else if (SHAPES.has(name)) paragraph.boxes.push(...boxesOf(child, styles));
      else if (name === 'hidden-text')
        add(attributes['string-value'], { ...look, vanished: attributes['is-hidden'] === 'true' });
      else if (!NOT_TEXT.has(name))
        visit(child, {
          ...styles.textOf(child, 'text', look),
          link: name === 'a' ? attributes.href : look.link,
        });
    }
  }
  const look = styles.textOf(element, 'paragraph', styles.plainText);
  add(BREAKS[styles.property(element, 'paragraph', 'break-before') ?? ''], look);
  visit(element, look);
  return paragraph;
}

function tableOf(table: XmlElement, { styles, fill, vanished }: Surroundings): Table {
  const rows = findAll(table, 'table-row').map((row) => {
    const rowFill = styles.fillOf(row, 'table-row') ?? styles.fillOf(table, 'table') ?? fill;
    const cells: Cell[] = [];
    let coveredSideways = 0;
    for (const cell of findAll(row, 'table-cell', 'covered-table-cell')) {
      coveredSideways -= 1;
      if (cell.name !== 'table-cell' && coveredSideways >= 0) continue;
      coveredSideways = Number(cell.attributes['number-columns-spanned'] ?? 1) - 1;
      cells.push({
        blocks: blocksOf(cell, { styles, vanished: vanished || cell.name !== 'table-cell' }),
        fill: styles.fillOf(cell, 'table-cell') ?? rowFill,
        spansRows: Number(cell.attributes['number-rows-spanned']) > 1,
      });
    }
    return cells;
  });
  return { rows };
}

export function blocksOf(container: XmlElement, around: Surroundings): Block[] {
  const { styles } = around;
  return container.children.flatMap((child): Block[] => {
    const { name, attributes } = child;
    if (name === 'p' || name === 'h') return [paragraphOf(child, around)];
    if (name === 'table') return [tableOf(child, around)];
    if (SHAPES.has(name)) return [{ spans: [], boxes: boxesOf(child, styles) }];
    if (NOT_TEXT.has(name)) return [];
    return blocksOf(child, {
      styles,
      bullet: name === 'list-item' || (around.bullet && name !== 'list-header'),
      fill: styles.fillOf(child, 'section') ?? around.fill,
      vanished: around.vanished || attributes.display === 'none' || attributes['is-hidden'] === 'true',
    });
  });
}
