export { csvOf } from './csv';
export type { Cell, Sheet } from './sheet';
export { XLSX_TYPE, xlsxOf } from './xlsx';
