export { CSV_TYPE, csvOf, SAFE_CSV, streamCsv } from './csv';
export { timesIn, type Cell, type Sheet } from './sheet';
export { streamXlsx, XLSX_TYPE, xlsxOf } from './xlsx';
