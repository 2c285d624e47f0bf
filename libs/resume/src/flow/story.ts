import type { Block, Box, Cell, Paragraph, Span } from './blocks';

type ParagraphLook = Omit<Paragraph, 'spans' | 'boxes'>;
export type CellLook = Omit<Cell, 'blocks'>;

interface Level {
  blocks: Block[];
  /** Of the row that is being written at this depth. */
  cells: Cell[];
}

const MAX_DEPTH = 16;

/** Builds blocks from the formats that mark only where a paragraph, a cell or a row ends. Depth 0 is outside any table. */
export class Story {
  private readonly root: Level = { blocks: [], cells: [] };
  private readonly tables: Level[] = [];
  private spans: Span[] = [];
  private boxes: Box[] = [];

  add(span: Span): void {
    this.spans.push(span);
  }

  anchor(box: Box): void {
    this.boxes.push(box);
  }

  endParagraph(look: ParagraphLook, depth: number): void {
    this.levelAt(depth).blocks.push({ ...look, spans: this.spans, boxes: this.boxes });
    [this.spans, this.boxes] = [[], []];
  }

  endCell(look: ParagraphLook, depth: number): void {
    this.endParagraph(look, depth);
    const level = this.levelAt(depth);
    level.cells.push({ blocks: level.blocks.splice(0) });
  }

  endRow(looks: CellLook[], depth: number): void {
    const cells = this.levelAt(depth).cells.splice(0);
    const row = cells.map((cell, index) => ({ ...cell, ...looks[index] }));
    const { blocks } = this.levelAt(depth - 1);
    const last = blocks.at(-1);
    if (last && 'rows' in last) last.rows.push(row);
    else blocks.push({ rows: [row] });
  }

  finish(): Block[] {
    this.endParagraph({}, 0);
    return this.root.blocks;
  }

  /** What a deeper table has left unfinished is kept, as plain paragraphs. */
  private levelAt(wanted: number): Level {
    const depth = Math.min(Math.max(wanted, 0), MAX_DEPTH);
    while (this.tables.length < depth) this.tables.push({ blocks: [], cells: [] });
    const level = this.tables[depth - 1] ?? this.root;
    for (const { cells, blocks } of this.tables.splice(depth)) {
      for (const block of [...cells.flatMap((cell) => cell.blocks), ...blocks]) level.blocks.push(block);
    }
    return level;
  }
}
