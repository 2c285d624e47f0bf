// The XLSX libraries zip in a worker made from a blob, which the pages' content security policy forbids.
import { strToU8, zipSync } from 'fflate';
import { isBlank, type Cell, type Sheet } from './sheet';

const OFFICE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
export const XLSX_TYPE = `${OFFICE}.sheet`;

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

const MAX_NAME = 31;
const MAX_TEXT = 32_767;
const WIDTHS = { least: 10, most: 60 };

const STYLE = { text: 1, heading: 2 };
/** The text format and the quote prefix keep a cell text even after someone edits it. */
const textStyle = (font: number): string =>
  `<xf numFmtId="49" fontId="${font}" xfId="0" quotePrefix="1" applyNumberFormat="1" applyFont="1"/>`;
const FONT = '<sz val="11"/><name val="Calibri"/>';
const STYLES = `<styleSheet ${MAIN}>
<fonts count="2"><font>${FONT}</font><font><b/>${FONT}</font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0"/></cellStyleXfs>
<cellXfs count="3"><xf numFmtId="0" fontId="0" xfId="0"/>${textStyle(0)}${textStyle(1)}</cellXfs>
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

function cellXml(cell: Cell, column: number, row: number): string {
  if (isBlank(cell)) return '';
  const place = `r="${columnName(column)}${row + 1}"`;
  if (typeof cell !== 'string') return `<c ${place}><v>${cell}</v></c>`;
  const text = `<t xml:space="preserve">${escaped(cell.slice(0, MAX_TEXT))}</t>`;
  return `<c ${place} s="${row === 0 ? STYLE.heading : STYLE.text}" t="inlineStr"><is>${text}</is></c>`;
}

function sheetXml({ rows }: Sheet): string {
  const widths = [WIDTHS.least];
  for (const row of rows)
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? WIDTHS.least, String(cell ?? '').length + 2);
  const columns = widths.map(
    (width, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${Math.min(width, WIDTHS.most)}" customWidth="1"/>`,
  );
  const data = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, column, row)).join('')}</row>`,
  );
  return `<worksheet ${MAIN}><cols>${columns.join('')}</cols><sheetData>${data.join('')}</sheetData></worksheet>`;
}

/** Excel refuses a whole file over a sheet's name that is long, repeated or has one of these marks. */
function namesOf(sheets: Sheet[]): string[] {
  const taken = new Set(['history']);
  return sheets.map((sheet) => {
    const wanted = sheet.name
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

/** A workbook of text and numbers. It has no way to hold a formula. Text is cut at Excel's limit for a cell. */
export function xlsxOf(sheets: Sheet[]): Uint8Array<ArrayBuffer> {
  const pathOf = (index: number): string => `worksheets/sheet${index + 1}.xml`;
  const parts = sheets.map((_, index): [string, string] => ['worksheet', pathOf(index)]);
  parts.push(['styles', 'styles.xml']);
  const types = [['sheet.main', 'workbook.xml'], ...parts].map(
    ([kind, path]) => `<Override PartName="/xl/${path}" ContentType="${OFFICE}.${kind}+xml"/>`,
  );
  const tabs = namesOf(sheets).map(
    (name, index) => `<sheet name="${escaped(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  );
  const files = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
    '_rels/.rels': relationsXml([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationsXml(parts),
    'xl/styles.xml': STYLES,
    ...Object.fromEntries(sheets.map((sheet, index) => [`xl/${pathOf(index)}`, sheetXml(sheet)])),
  };
  const declared = Object.entries(files).map(([path, xml]): [string, Uint8Array] => [
    path,
    strToU8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`),
  ]);
  return new Uint8Array(zipSync(Object.fromEntries(declared)));
}
