import { childAt, findAll, isSuperseded, textIn, valueAt, type XmlElement } from '../archive/xml';
import {
  COLUMN_BREAK,
  LINE_BREAK,
  linkInField,
  PAGE_BREAK,
  SYMBOL,
  type Block,
  type Cell,
  type Paragraph,
  type Table,
} from '../flow/blocks';
import { boxesIn } from './drawings';
import { fillOfShading, type Styles } from './styles';

export interface PartContext {
  styles: Styles;
  /** What the part's relationship ids stand for. */
  targets: Map<string | undefined, string | undefined>;
}

const SPECIAL_CHARACTERS = new Map([
  ['tab', '\t'],
  ['ptab', '\t'],
  ['br', LINE_BREAK],
  ['cr', LINE_BREAK],
  ['brpage', PAGE_BREAK],
  ['brcolumn', COLUMN_BREAK],
  ['noBreakHyphen', '-'],
  ['sym', SYMBOL],
]);

function textOf(child: XmlElement): string {
  if (child.name === 't') return textIn(child).replace(/[\r\n]/g, ' ');
  if (child.name === 'ruby') return findAll(childAt(child, 'rubyBase'), 't').map(textIn).join('');
  return (
    SPECIAL_CHARACTERS.get(child.name + (child.attributes.type ?? '')) ??
    SPECIAL_CHARACTERS.get(child.name) ??
    ''
  );
}

function paragraphOf(element: XmlElement, context: PartContext): Paragraph {
  const paragraph: Paragraph = { ...context.styles.ofParagraph(element), spans: [], boxes: [] };
  // A field is a row of runs: a mark, its instruction, a mark, the text that it shows, and a mark.
  const fields: { instruction: string; shown: boolean }[] = [];

  function addRun(run: XmlElement, link: string | undefined): void {
    const { symbolic, ...look } = context.styles.ofRun(run, element);
    for (const child of run.children) {
      const [mark, field] = [child.attributes.fldCharType, fields.at(-1)];
      if (mark === 'begin') fields.push({ instruction: '', shown: false });
      if (mark === 'end') fields.pop();
      if (field && mark === 'separate') field.shown = true;
      if (field && child.name === 'instrText') field.instruction += textIn(child);
      const text = field && !field.shown ? '' : textOf(child);
      if (!text) continue;
      paragraph.spans.push({
        ...look,
        text: symbolic ? text.replace(/\S/g, SYMBOL) : text,
        link: link ?? linkInField(field?.instruction ?? ''),
      });
    }
    paragraph.boxes.push(...boxesIn(run, (box) => blocksOf(box, context)));
  }

  function visit(parent: XmlElement, link: string | undefined): void {
    for (const child of parent.children) {
      const { name, attributes } = child;
      if (name === 'r') addRun(child, link);
      else if (name === 'hyperlink') visit(child, context.targets.get(attributes.id));
      else if (!isSuperseded(child)) visit(child, linkInField(attributes.instr ?? '') ?? link);
    }
  }
  visit(element, undefined);
  return paragraph;
}

function tableOf(table: XmlElement, context: PartContext): Table {
  const styled = context.styles.coloursCells(table);
  const tableFill = fillOfShading(childAt(table, 'tblPr', 'shd'));
  const cellOf = (cell: XmlElement): Cell => ({
    blocks: blocksOf(cell, context),
    fill: styled ? 'mixed' : (fillOfShading(childAt(cell, 'tcPr', 'shd')) ?? tableFill),
    spansRows: valueAt(cell, 'tcPr', 'vMerge') === 'restart',
  });
  const rows = findAll(table, 'tr').filter((row) => !childAt(row, 'trPr', 'del'));
  return { rows: rows.map((row) => findAll(row, 'tc').map(cellOf)) };
}

/** The blocks of a document, a header, a cell or a text box, through any content controls around them. */
export const blocksOf = (container: XmlElement, context: PartContext): Block[] =>
  findAll(container, 'p', 'tbl').map((block) =>
    block.name === 'p' ? paragraphOf(block, context) : tableOf(block, context),
  );
