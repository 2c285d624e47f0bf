import { CsvError, parse, type Options } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { headingScore } from '../columns/headings';
import { FileFault, rowFault } from '../faults';
import { MAX_ROW_CHARACTERS, type Row, type Table } from './table';
import type { Text } from './text';

const USUAL_SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_LINE = /^\uFEFF*"?sep=([^\n])"?[^\p{L}\n]*\n/iu;
const SAMPLE_ROWS = 50;
/** Each costs a reading of the file up to its row. */
const MAX_OPEN_QUOTES = 20;

const optionsFor = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: '\n',
  relax_column_count: true,
  relax_quotes: true,
  ltrim: delimiter !== ' ',
});

/** The one under which the most headings are known, and then the one that gives the most rows one width. */
function separatorIn(sample: string): string {
  const others = sample.slice(0, 1000).match(/[^\p{L}\p{N}\p{M}\n"'._@()/-]/gu) ?? [];
  const ranked = [...new Set([...USUAL_SEPARATORS, ...others])].slice(0, 16).map((separator) => {
    const rows = parseAll(sample, {
      ...optionsFor(separator),
      to: SAMPLE_ROWS,
      skip_records_with_error: true,
    });
    const widths = rows.map(({ length }) => length).filter((width) => width > 1);
    const isUsual = USUAL_SEPARATORS.includes(separator);
    // "First name, Last name" names more fields word by word than it does between its commas.
    const canBeHeadings = (row: string[]): boolean =>
      row.length > 1 &&
      !(separator === ' ' && USUAL_SEPARATORS.some((usual) => row.join('').includes(usual)));
    const known = Math.max(0, ...rows.filter(canBeHeadings).map(headingScore));
    const even = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
    // A lone heading of two words, such as "Candidate name", is not two columns.
    const isLikely = isUsual || (known > (separator === ' ' ? 2 : 1) && even > rows.length / 2);
    return { separator, score: isLikely ? known * 1000 + (isUsual ? 500 : 0) + even : -1 };
  });
  return ranked.reduce((best, one) => (one.score > best.score ? one : best)).separator;
}

async function* afterLines(text: Text, lines: number): AsyncGenerator<string> {
  for await (const piece of text()) {
    let start = 0;
    for (; lines > 0 && piece.includes('\n', start); lines--) start = piece.indexOf('\n', start) + 1;
    if (lines === 0 && start < piece.length) yield piece.slice(start);
  }
}

/** Fed by hand, because a stream that fails drops the records that it has read but not handed on. */
async function* recordsIn(pieces: AsyncIterable<string>, separator: string): AsyncGenerator<string[]> {
  const records: string[][] = [];
  const parser = parse({ ...optionsFor(separator), on_record: (record) => void records.push(record) });
  parser.on('error', () => undefined);
  // The parser's own limit counts neither separators nor the spaces that it trims.
  let sinceRecord = 0;
  for await (const piece of pieces) {
    const error = await new Promise((resolve) => parser.write(piece, resolve));
    sinceRecord = records.length > 0 ? 0 : sinceRecord + piece.length;
    if (sinceRecord > MAX_ROW_CHARACTERS) throw new CsvError('CSV_MAX_RECORD_SIZE', 'The row does not end');
    yield* records.splice(0);
    if (error) throw error;
  }
  const error = await new Promise((resolve) => parser.end(resolve));
  yield* records;
  if (error) throw error;
}

/** The parser leaves the quotes on a cell that has spaces after them. */
const unquoted = (cell: string): string => (cell[0] === '"' ? cell.replace(/^"([^]*)"\s+$/, '$1') : cell);

/** A quote that is never closed costs its own row, and reading goes on with the next line. */
async function* rowsOf(text: Text, separator: string, skipped: number): AsyncGenerator<Row> {
  let [number, line] = [0, skipped];
  for (let faults = 0; faults <= MAX_OPEN_QUOTES; faults++) {
    try {
      for await (const cells of recordsIn(afterLines(text, line), separator)) {
        line += 1;
        for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
        yield { number: ++number, cells: cells.map(unquoted) };
      }
      return;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      let rest = '';
      for await (const piece of afterLines(text, line++))
        if ((rest += piece).includes('\n') || rest.length > MAX_ROW_CHARACTERS) break;
      const [broken = ''] = rest.split('\n', 1);
      if (broken.length > MAX_ROW_CHARACTERS) throw new FileFault('long-row', { row: String(number + 1) });
      yield { number: ++number, cells: broken.split(separator), fault: rowFault('open-quote') };
    }
  }
  throw new FileFault('open-quotes', { row: String(number) });
}

export function csvTable(name: string, text: Text, sample: string): Table {
  const declared = SEPARATOR_LINE.exec(sample)?.[1];
  const separator = declared && declared !== '"' ? declared : separatorIn(sample);
  return { name, format: 'csv', rows: () => rowsOf(text, separator, declared ? 1 : 0) };
}
