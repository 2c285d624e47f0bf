import type { Row, Run } from './runs';

const PAGE_NUMBER =
  /^(?:\p{L}{1,8}\.? )?-? ?\d{1,2}(?: ?(?:\/|\p{L}{2,3}) ?\d{1,2})? ?-?$|^\d{1,2} ?\| ?P ?a ?g ?e$/u;
const NAMES_PAGE = /\b(?:page|p[aá]gina|seite) \d{1,2}\b/i;
/** In ems. A header or footer stands clear of the text. */
const MARGIN_GAP = 1.8;

export const isPageNumber = (text: string): boolean => PAGE_NUMBER.test(text);

const keyOf = (row: Row): string =>
  `${Math.round(row[0].baseline / 2)} ${row.map(({ text }) => text.replace(/\b\d\d?\b/g, '')).join()}`;

const standsClear = ([run]: Row, neighbour: Row | undefined): boolean =>
  !neighbour || Math.abs(run.baseline - neighbour[0].baseline) > MARGIN_GAP * run.size;

function withoutPageNumber(rows: Row[], page: number): Row[] {
  const isNumber = ({ text }: Run): boolean => isPageNumber(text) && /\d+/.exec(text)?.[0] === `${page}`;
  return rows.flatMap((row, index) => {
    if (index > 1 && index < rows.length - 2) return [row];
    const [first, ...rest] = row.filter((run) => !isNumber(run));
    return first ? [[first, ...rest] satisfies Row] : [];
  });
}

/** Takes out what would interrupt text that crosses a page. Each footer and later header is given once, apart. */
export function splitRunningText(numbered: Row[][]): { bodies: Row[][]; running: Row[] } {
  const pages = numbered.map((rows, index) => withoutPageNumber(rows, index + 1));
  const edgesOf = (rows: Row[]): Row[] => rows.filter((_, index) => index < 2 || index >= rows.length - 2);
  const keys = pages.flatMap((rows) => edgesOf(rows).map(keyOf));
  const title = pages[0]
    ?.flat()
    .reduce<Run | undefined>((most, run) => (most && most.size >= run.size ? most : run), undefined);
  const seen = new Set<string>();
  const running: Row[] = [];

  const bodies = pages.map((rows, page) => {
    const apart = edgesOf(rows).filter((row) => {
      const [key, isTop] = [keyOf(row), row === rows[0] || (row === rows[1] && rows.length > 3)];
      const repeated = keys.indexOf(key) !== keys.lastIndexOf(key);
      const outermost =
        (row === rows[0] && standsClear(row, rows[1])) ||
        (row === rows.at(-1) && standsClear(row, rows.at(-2)));
      const namesPage = row.some(
        ({ text }) =>
          NAMES_PAGE.test(text) ||
          (title !== undefined &&
            /\p{L} \p{L}/u.test(title.text) &&
            text.toLowerCase().includes(title.text.toLowerCase())),
      );
      const isNew = !seen.has(key);
      seen.add(key);
      if ((page === 0 && isTop) || pages.length === 1 || !(repeated || (outermost && namesPage)))
        return false;
      if (isNew) running.push(row);
      return true;
    });
    return rows.filter((row) => !apart.includes(row));
  });
  return { bodies, running };
}
