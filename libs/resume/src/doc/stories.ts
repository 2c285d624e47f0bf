import {
  COLUMN_BREAK,
  LINE_BREAK,
  linkInField,
  PAGE_BREAK,
  SYMBOL,
  type Block,
  type Box,
} from '../flow/blocks';
import { Story } from '../flow/story';
import { Properties } from './properties';
import { formattingIndex, textOf, type WordFile } from './word-file';

/** Reads the text between two positions. `boxes` are by the position of their anchors. */
export type ReadStory = (start: number, end: number, boxes?: Map<number, Box>) => Block[];

const CELL_END = '\x07';
const FIELD = { begin: '\x13', separator: '\x14', end: '\x15' };
const SPECIAL_CHARACTERS: Record<string, string> = { '\x0b': LINE_BREAK, '\x0e': COLUMN_BREAK, '\x1e': '-' };

export function storyReaderFor(file: WordFile): ReadStory {
  const { text, offsets } = textOf(file);
  const properties = new Properties(file);
  const [characterAt, paragraphAt] = [
    formattingIndex(file, 'characterPages'),
    formattingIndex(file, 'paragraphPages'),
  ];

  return (start, end, boxes) => {
    const story = new Story();
    const fields: { instruction: string; shown: boolean }[] = [];

    function addRun(characters: string, record: Buffer, style: number): void {
      const { deleted, symbolic, ...look } = properties.ofCharacters(record, style);
      const field = fields.at(-1);
      if (field && !field.shown) field.instruction += characters;
      else if (!deleted && fields.every(({ shown }) => shown))
        story.add({
          ...look,
          text: symbolic ? SYMBOL : characters,
          link: linkInField(field?.instruction ?? ''),
        });
    }

    function addText(from: number, to: number, style: number): void {
      let [run, record] = ['', characterAt(offsets[from] ?? 0)];
      for (let at = from; at <= to; at += 1) {
        const [character, next, box] = [text.charAt(at), characterAt(offsets[at] ?? 0), boxes?.get(at)];
        const isMark = Object.values(FIELD).includes(character);
        if (run && (at === to || isMark || next !== record)) {
          addRun(run, record, style);
          run = '';
        }
        record = next;
        if (box) story.anchor(box);
        if (character === FIELD.begin) fields.push({ instruction: '', shown: false });
        else if (character === FIELD.separator) Object.assign(fields.at(-1) ?? {}, { shown: true });
        else if (character === FIELD.end) fields.pop();
        else run += SPECIAL_CHARACTERS[character] ?? character;
      }
    }

    for (let [from, at] = [start, start]; at < Math.min(end, text.length); at += 1) {
      // The mark of a page break also ends a section, and its last paragraph.
      if (text[at] !== '\r' && text[at] !== CELL_END && text[at] !== PAGE_BREAK) continue;
      const { look, style, tableDepth, endsNestedCell, row } = properties.ofParagraph(
        paragraphAt(offsets[at] ?? 0),
      );
      addText(from, text[at] === PAGE_BREAK ? at + 1 : at, style);
      if (row) story.endRow(row, Math.max(tableDepth, 1));
      else if (text[at] === CELL_END || endsNestedCell) story.endCell(look, Math.max(tableDepth, 1));
      else story.endParagraph(look, tableDepth);
      from = at + 1;
    }
    return story.finish();
  };
}
