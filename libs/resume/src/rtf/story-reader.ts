import { COLUMN_BREAK, LINE_BREAK, linkInField, PAGE_BREAK, type Block } from '../flow/blocks';
import { Story, type CellLook } from '../flow/story';
import type { Colour } from '../layout/colour';
import { applyFormatting, UNFORMATTED, type Formatting } from './formatting';
import { groupsIn, isControl, nameOf, rawTextIn, type Control, type Group } from './groups';
import { lookOfShape } from './shapes';
import type { Decode } from './tables';

interface Tables {
  decode: Decode;
  colours: (Colour | undefined)[];
}

const CHARACTERS = new Map(
  Object.entries({
    tab: '\t',
    line: LINE_BREAK,
    page: PAGE_BREAK,
    column: COLUMN_BREAK,
    emdash: '—',
    endash: '–',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    emspace: ' ',
    enspace: ' ',
    qmspace: ' ',
    '~': ' ',
    _: '-',
    pmartabqr: '\t',
    pmartabqc: '\t',
  }),
);
/** Groups that hold no text of the document, or repeat it for older programs. So do most that start with `\*`. */
const NOT_TEXT = new Set(
  `fonttbl colortbl stylesheet info pict footnote annotation fldinst shprslt nonshppict nonesttables sp xe tc NeXTGraphic listtable
  listoverridetable revtbl filetbl`.split(/\s+/),
);
const MARGIN = /^(?:header|footer)[lrf]?$/;

/** Reads the body, a header or a text box. */
export class StoryReader {
  private readonly story = new Story();
  /** The outer row's cells and the nested row's, since a row may be described long before it ends. */
  private readonly rows = new Map<boolean, CellLook[]>();
  private cell: CellLook = {};
  private inNestedRow = false;
  private listed = false;
  private bytesToSkip = 0;

  constructor(private readonly tables: Tables) {}

  blocksOf(group: Group): Block[] {
    this.readItems(group, UNFORMATTED);
    return this.story.finish();
  }

  private readItems(group: Group, inherited: Formatting): void {
    const formatting = { ...inherited };
    for (const item of group) {
      const skipped = this.bytesToSkip;
      this.bytesToSkip = 0;
      if (Array.isArray(item)) this.readGroup(item, formatting);
      else if (isControl(item)) this.readControl(item, formatting);
      else this.add(this.tables.decode(item.slice(skipped), formatting.font), formatting);
    }
    this.bytesToSkip = 0;
  }

  private readGroup(group: Group, formatting: Formatting): void {
    const name = nameOf(group);
    const optional = isControl(group[0]) && group[0].word === '*';
    if (name === 'listtext' || name === 'pntext') this.listed = /\S/.test(rawTextIn(group));
    else if (name === 'field')
      this.readItems(group, { ...formatting, link: linkInField(rawTextIn(groupsIn(group, 'fldinst'))) });
    else if (name === 'shpinst' || name === 'do') this.readShape(group);
    else if (name === 'background') this.readItems(group, formatting);
    else if (name === 'nesttableprops') {
      this.inNestedRow = true;
      this.readItems(group, formatting);
      this.inNestedRow = false;
    } else if (!optional && !NOT_TEXT.has(name) && !MARGIN.test(name)) this.readItems(group, formatting);
  }

  private readShape(shape: Group): void {
    const members = groupsIn(
      shape.filter((item) => !Array.isArray(item) || nameOf(item) !== 'shptxt'),
      'shpinst',
    );
    const texts = members.length > 0 ? [] : [...groupsIn(shape, 'shptxt'), ...groupsIn(shape, 'dptxbxtext')];
    this.story.anchor({
      ...lookOfShape(shape),
      blocks: texts.flatMap((text) => new StoryReader(this.tables).blocksOf(text)),
    });
    for (const member of members) this.readShape(member);
  }

  private readControl(control: Control, formatting: Formatting): void {
    const { word, value = 0 } = control;
    if (word === 'u') {
      this.add(String.fromCharCode(value).replace('\u2028', LINE_BREAK), formatting);
      this.bytesToSkip = formatting.standInBytes;
    } else if (word === 'par' || word === 'sect' || word === 'cell' || word === 'nestcell')
      this.endParagraph(word, formatting);
    else if (CHARACTERS.has(word)) this.add(CHARACTERS.get(word) ?? '', formatting);
    else {
      this.readRowControl(control, formatting);
      applyFormatting(formatting, control);
    }
  }

  private readRowControl({ word, value = 0 }: Control, { tableDepth }: Formatting): void {
    if (word === 'trowd') this.rows.set(this.inNestedRow, []);
    else if (word === 'clcbpat' || word === 'clcbpatraw') this.cell.fill ??= this.tables.colours[value];
    else if (word === 'clshdng' && value > 0) this.cell.fill = 'mixed';
    else if (word === 'clvmgf') this.cell.spansRows = true;
    else if (word === 'cellx') {
      this.rows.get(this.inNestedRow)?.push(this.cell);
      this.cell = {};
    } else if (word === 'row') this.story.endRow(this.rows.get(false) ?? [], 1);
    else if (word === 'nestrow') this.story.endRow(this.rows.get(true) ?? [], Math.max(tableDepth, 2));
  }

  private endParagraph(
    word: string,
    { bullet, indent, paragraphShading = -1, tableDepth }: Formatting,
  ): void {
    const look = { bullet: bullet || this.listed, indent, fill: this.tables.colours[paragraphShading] };
    this.listed = false;
    if (word === 'cell') this.story.endCell(look, 1);
    else if (word === 'nestcell') this.story.endCell(look, Math.max(tableDepth, 2));
    else this.story.endParagraph(look, tableDepth);
  }

  private add(
    text: string,
    { size, bold, colour = -1, highlight, shading, vanished, deleted, link }: Formatting,
  ): void {
    if (!text || deleted) return;
    const { colours } = this.tables;
    this.story.add({
      text,
      size,
      bold,
      colour: colours[colour],
      fill: colours[highlight || shading || -1],
      vanished,
      link,
    });
  }
}
