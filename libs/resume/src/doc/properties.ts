import type { Fill, Span } from '../flow/blocks';
import type { CellLook } from '../flow/story';
import { rgb, WHITE, type Colour } from '../layout/colour';
import type { WordFile } from './word-file';

/** The operands of a list of property modifiers, by their codes. */
type Modifiers = Map<number, Buffer>;

export interface ParagraphProperties {
  look: { bullet: boolean; indent: number; fill?: Fill };
  style: number;
  tableDepth: number;
  endsNestedCell: boolean;
  /** Set on the mark that ends a row. */
  row?: CellLook[];
}

const CODES = {
  deleted: 0x0800,
  bold: 0x0835,
  vanished: 0x083c,
  highlight: 0x2a0c,
  paletteColour: 0x2a42,
  characterStyle: 0x4a30,
  size: 0x4a43,
  oldShading: 0x4866,
  colour: 0x6870,
  symbol: 0x6a09,
  shading: 0xca71,
  inTable: 0x2416,
  endsRow: 0x2417,
  endsNestedCell: 0x244b,
  endsNestedRow: 0x244c,
  oldParagraphShading: 0x442d,
  list: 0x460b,
  moreInData: 0x6646,
  tableDepth: 0x6649,
  oldIndent: 0x840f,
  indent: 0x845e,
  paragraphShading: 0xc64d,
  cells: 0xd608,
  oldCellShading: 0xd609,
  cellShading: 0xd612,
  tableStyle: 0x563a,
};
/** By the top three bits of a code. Zero means that the operand gives its own length. */
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, 0, 3];
const PALETTE: Record<number, Colour> = { 1: 0, 8: WHITE };
const NO_STYLE = 0xfff;
/** "Table Normal", which colours nothing. */
const PLAIN_TABLE_STYLE = 11;
const MAX_INHERITANCE = 10;
const CELL_BYTES = 20;
const SHADING_BYTES = 10;
const STARTS_MERGE = 0x60;

function modifiersIn(list: Buffer): Modifiers {
  const modifiers: Modifiers = new Map();
  for (let at = 0; at + 3 <= list.length;) {
    const code = list.readUInt16LE(at);
    const fixed = OPERAND_BYTES[code >> 13] ?? 0;
    const [start, length] = fixed
      ? [at + 2, fixed]
      : code === CODES.cells
        ? [at + 4, list.readUInt16LE(at + 2) - 1]
        : [at + 3, list[at + 2] ?? 0];
    at = start + Math.max(length, 0);
    if (at <= list.length) modifiers.set(code, list.subarray(start, at));
  }
  return modifiers;
}

/** A fourth byte that is set means the automatic colour. */
const colourIn = (bytes: Buffer | undefined): Colour | undefined =>
  bytes?.[3] === 0 ? rgb(bytes[0] ?? 0, bytes[1] ?? 0, bytes[2] ?? 0) : undefined;

function fillIn(shading: Buffer | undefined, oldShading: Buffer | undefined): Fill | undefined {
  if (shading?.length !== SHADING_BYTES)
    return oldShading?.length === 2 && ![0, 0xffff].includes(oldShading.readUInt16LE(0))
      ? 'mixed'
      : undefined;
  const pattern = shading.readUInt16LE(8);
  return pattern === 0 ? colourIn(shading.subarray(4)) : pattern === 0xffff ? undefined : 'mixed';
}

function cellsIn(modifiers: Modifiers): CellLook[] {
  const definition = modifiers.get(CODES.cells);
  const count = definition?.[0] ?? 0;
  const styled =
    (modifiers.get(CODES.tableStyle)?.readUInt16LE(0) ?? PLAIN_TABLE_STYLE) !== PLAIN_TABLE_STYLE;
  return Array.from({ length: count }, (_, index) => {
    const slice = (code: number, bytes: number): Buffer | undefined =>
      modifiers.get(code)?.subarray(index * bytes, (index + 1) * bytes);
    const flags = definition?.[3 + 2 * count + index * CELL_BYTES] ?? 0;
    const fill = fillIn(slice(CODES.cellShading, SHADING_BYTES), slice(CODES.oldCellShading, 2));
    return {
      fill: fill ?? (styled ? 'mixed' : undefined),
      spansRows: (flags & STARTS_MERGE) === STARTS_MERGE,
    };
  });
}

function stylesIn(sheet: Buffer): { base: number; modifiers: Modifiers }[] {
  if (sheet.length < 6) return [];
  const [count, baseBytes] = [sheet.readUInt16LE(2), sheet.readUInt16LE(4)];
  let at = 2 + sheet.readUInt16LE(0);
  return Array.from({ length: count }, () => {
    const style = sheet.subarray(at + 2, at + 2 + sheet.readUInt16LE(at));
    at += 2 + style.length;
    if (style.length < baseBytes + 2) return { base: NO_STYLE, modifiers: new Map() };
    const isParagraphStyle = (style.readUInt16LE(2) & 0xf) === 1;
    const lists: Buffer[] = [];
    // After the name come a paragraph style's own modifiers, behind its number, and then those for characters.
    for (
      let next = baseBytes + 4 + 2 * style.readUInt16LE(baseBytes);
      next + 2 <= style.length && lists.length < (isParagraphStyle ? 2 : 1);
    ) {
      const length = style.readUInt16LE(next);
      lists.push(style.subarray(next + (isParagraphStyle && lists.length === 0 ? 4 : 2), next + 2 + length));
      next += 2 + length + (length % 2);
    }
    return {
      base: style.readUInt16LE(2) >> 4,
      modifiers: new Map(lists.flatMap((list) => [...modifiersIn(list)])),
    };
  });
}

export class Properties {
  private readonly styles: ReturnType<typeof stylesIn>;

  constructor(private readonly file: WordFile) {
    this.styles = stylesIn(file.structure('styles'));
  }

  ofParagraph(record: Buffer): ParagraphProperties {
    const style = record.length < 2 ? 0 : record.readUInt16LE(0);
    const direct = modifiersIn(record.subarray(2));
    const more = this.file.data.subarray(direct.get(CODES.moreInData)?.readUInt32LE(0) ?? Infinity);
    const overflow = more.length < 2 ? [] : modifiersIn(more.subarray(2, 2 + more.readUInt16LE(0)));
    const all = new Map([
      ...this.lineage(style).flatMap((modifiers) => [...modifiers]),
      ...direct,
      ...overflow,
    ]);
    const isSet = (code: number): boolean => all.get(code)?.[0] === 1;
    return {
      look: {
        bullet: (all.get(CODES.list)?.readInt16LE(0) ?? 0) > 0,
        indent: ((all.get(CODES.indent) ?? all.get(CODES.oldIndent))?.readInt16LE(0) ?? 0) / 20,
        fill: fillIn(all.get(CODES.paragraphShading), all.get(CODES.oldParagraphShading)),
      },
      style,
      tableDepth: all.get(CODES.tableDepth)?.[0] ?? Number(isSet(CODES.inTable)),
      endsNestedCell: isSet(CODES.endsNestedCell),
      row: isSet(CODES.endsRow) || isSet(CODES.endsNestedRow) ? cellsIn(all) : undefined,
    };
  }

  ofCharacters(
    record: Buffer,
    paragraphStyle: number,
  ): Omit<Span, 'text'> & { deleted: boolean; symbolic: boolean } {
    const direct = modifiersIn(record);
    const layers = [
      ...this.lineage(paragraphStyle),
      ...this.lineage(direct.get(CODES.characterStyle)?.readUInt16LE(0) ?? NO_STYLE),
      direct,
    ];
    const last = (code: number): Buffer | undefined => layers.findLast((layer) => layer.has(code))?.get(code);
    // 0x80 keeps what the style says, and 0x81 reverses it.
    const isOn = (code: number): boolean =>
      layers.reduce((on, layer) => {
        const value = layer.get(code)?.[0] ?? 0x80;
        return value < 0x80 ? value === 1 : on !== (value === 0x81);
      }, false);
    const coloured = layers.findLast((layer) => layer.has(CODES.colour) || layer.has(CODES.paletteColour));
    const highlight = last(CODES.highlight)?.[0];
    return {
      size: (last(CODES.size)?.readUInt16LE(0) ?? 20) / 2,
      bold: isOn(CODES.bold),
      colour: coloured?.has(CODES.colour)
        ? colourIn(coloured.get(CODES.colour))
        : PALETTE[coloured?.get(CODES.paletteColour)?.[0] ?? 0],
      fill: highlight ? (PALETTE[highlight] ?? 'mixed') : fillIn(last(CODES.shading), last(CODES.oldShading)),
      vanished: isOn(CODES.vanished),
      deleted: isOn(CODES.deleted),
      symbolic: direct.has(CODES.symbol),
    };
  }

  /** From the furthest ancestor to the style itself. */
  private lineage(index: number, depth = 0): Modifiers[] {
    const style = depth > MAX_INHERITANCE ? undefined : this.styles[index];
    return style ? [...this.lineage(style.base, depth + 1), style.modifiers] : [];
  }
}
