export { CSV_TYPE, csvOf, streamCsv, type Separator } from './csv';
export { timesIn, type Cell, type Pages, type Sheet } from './sheet';
export { streamXlsx, XLSX_TYPE, xlsxOf } from './xlsx';
