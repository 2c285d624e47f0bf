import { lineOf } from '../layout/line';
import { readFields, type Fields } from './read-fields';

const LOOKS = [
  { mark: '# ', size: 22, bold: true },
  { mark: '## ', size: 14, bold: true },
  { mark: '* ', size: 11, bold: true },
];

/** Reads lines as if laid out. One may open with "# " for a name's type, "## " for a heading's or "* " for bold. */
export const read = (...lines: string[]): Fields =>
  readFields(
    lines.flatMap((line) => {
      const look = LOOKS.find(({ mark }) => line.startsWith(mark));
      return lineOf(line.slice(look?.mark.length), look);
    }),
  );
