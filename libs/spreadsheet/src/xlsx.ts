// The XLSX libraries zip in a worker made from a blob, which the pages' content security policy forbids.
import { DAY_MS } from '@muster/time';
import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { isBlank, type Cell, type Pages, type Sheet } from './sheet';

const OFFICE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
export const XLSX_TYPE = `${OFFICE}.sheet`;

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

const MAX_NAME = 31;
const MAX_TEXT = 32_767;
const WIDTHS = { least: 10, most: 60 };

const STYLE = { text: 1, heading: 2, time: 3 };
/** The text format and the quote prefix keep a cell text even after someone edits it. */
const textStyle = (font: number): string =>
  `<xf numFmtId="49" fontId="${font}" xfId="0" quotePrefix="1" applyNumberFormat="1" applyFont="1"/>`;
/** The built-in format, which each reader's Excel shows in their country's way. */
const TIME_STYLE = '<xf numFmtId="22" fontId="0" xfId="0" applyNumberFormat="1"/>';
const FONT = '<sz val="11"/><name val="Calibri"/>';
const STYLES = `<styleSheet ${MAIN}>
<fonts count="2"><font>${FONT}</font><font><b/>${FONT}</font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0"/></cellStyleXfs>
<cellXfs count="4"><xf numFmtId="0" fontId="0" xfId="0"/>${textStyle(0)}${textStyle(1)}${TIME_STYLE}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

/** What XML cannot hold is written as `_xHHHH_`, so an underscore that starts such a run is too. */
const escaped = (text: string): string =>
  text
    .replace(/[&<>"\t\n\r]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(
      /[\p{Cc}\p{Cs}\uFFFE\uFFFF]|_(?=x[\dA-Fa-f]{4})/gu,
      (mark) => `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    );

const columnName = (index: number): string =>
  (index < 26 ? '' : columnName(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** Excel counts days from the end of 1899. */
const dayNumberOf = (time: string): number => (Date.parse(`${time}Z`) - Date.UTC(1899, 11, 30)) / DAY_MS;

function cellXml(cell: Cell, column: number, row: number): string {
  if (isBlank(cell)) return '';
  const place = `r="${columnName(column)}${row + 1}"`;
  if (typeof cell === 'object') return `<c ${place} s="${STYLE.time}"><v>${dayNumberOf(cell.time)}</v></c>`;
  if (typeof cell === 'number') return `<c ${place}><v>${cell}</v></c>`;
  const text = `<t xml:space="preserve">${escaped(cell.slice(0, MAX_TEXT))}</t>`;
  return `<c ${place} s="${row === 0 ? STYLE.heading : STYLE.text}" t="inlineStr"><is>${text}</is></c>`;
}

const lengthOf = (cell: Cell): number =>
  (typeof cell === 'object' ? (cell?.time ?? '') : String(cell ?? '')).length;

/** Its columns are as wide as these rows need. */
function sheetStart(rows: Cell[][]): string {
  const widths = [WIDTHS.least];
  for (const row of rows)
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? WIDTHS.least, lengthOf(cell) + 2);
  const columns = widths.map(
    (width, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${Math.min(width, WIDTHS.most)}" customWidth="1"/>`,
  );
  return `${DECLARATION}<worksheet ${MAIN}><cols>${columns.join('')}</cols><sheetData>`;
}

const SHEET_END = '</sheetData></worksheet>';

function rowsXml(rows: Cell[][], above = 0): string {
  const rowXml = (cells: Cell[], row: number): string =>
    `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, column, row)).join('')}</row>`;
  return rows.map((cells, index) => rowXml(cells, above + index)).join('');
}

/** Excel refuses a whole file over a sheet's name that is long, repeated or has one of these marks. */
function namesOf(names: string[]): string[] {
  const taken = new Set(['history']);
  return names.map((given) => {
    const wanted = given
      .replace(/[\\/?*[\]:\p{Cc}]/gu, ' ')
      .replaceAll("'", '’')
      .trim();
    let name = wanted.slice(0, MAX_NAME);
    for (let copy = 2; !name || taken.has(name.toLowerCase()); copy++)
      name = `${wanted.slice(0, MAX_NAME - ` ${copy}`.length)} ${copy}`.trim();
    taken.add(name.toLowerCase());
    return name;
  });
}

function relationsXml(targets: [kind: string, path: string][]): string {
  const relations = targets.map(
    ([kind, path], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${kind}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${relations.join('')}</Relationships>`;
}

const pathOf = (index: number): string => `worksheets/sheet${index + 1}.xml`;

/** Every part of a workbook but its sheets. */
function frameOf(names: string[]): [path: string, content: Uint8Array][] {
  const parts = names.map((_, index): [string, string] => ['worksheet', pathOf(index)]);
  parts.push(['styles', 'styles.xml']);
  const types = [['sheet.main', 'workbook.xml'], ...parts].map(
    ([kind, path]) => `<Override PartName="/xl/${path}" ContentType="${OFFICE}.${kind}+xml"/>`,
  );
  const tabs = namesOf(names).map(
    (name, index) => `<sheet name="${escaped(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  );
  const files = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
    '_rels/.rels': relationsXml([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationsXml(parts),
    'xl/styles.xml': STYLES,
  };
  return Object.entries(files).map(([path, xml]) => [path, strToU8(DECLARATION + xml)]);
}

/** A workbook of text, numbers and times. It has no way to hold a formula. Text is cut at Excel's limit for a cell. */
export function xlsxOf(sheets: Sheet[]): Uint8Array<ArrayBuffer> {
  const parts = frameOf(sheets.map(({ name }) => name));
  for (const [index, { rows }] of sheets.entries())
    parts.push([`xl/${pathOf(index)}`, strToU8(sheetStart(rows) + rowsXml(rows) + SHEET_END)]);
  return new Uint8Array(zipSync(Object.fromEntries(parts)));
}

/** The same, with one sheet. */
export async function* streamXlsx(name: string, pages: Pages): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  function begin(path: string): ZipDeflate {
    const part = new ZipDeflate(path, { level: 3 });
    zip.add(part);
    return part;
  }

  for (const [path, content] of frameOf([name])) begin(path).push(content, true);
  const sheet = begin(`xl/${pathOf(0)}`);
  let above = 0;
  for await (const rows of pages) {
    sheet.push(strToU8((above === 0 ? sheetStart(rows) : '') + rowsXml(rows, above)));
    above += rows.length;
    yield* ready.splice(0);
  }
  sheet.push(strToU8(SHEET_END), true);
  zip.end();
  yield* ready;
}
