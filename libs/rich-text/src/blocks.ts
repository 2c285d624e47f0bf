export interface Marks {
  strong: boolean;
  em: boolean;
  href?: string;
}

/** Text in one style. A line feed in it is a line break. */
export interface Run extends Marks {
  text: string;
}

export interface ListPlace {
  /** 1 for the outermost list. */
  depth: number;
  ordered: boolean;
}

/** A description is a flat sequence of these, so that no input is deep enough to exhaust the stack. */
export interface Block {
  runs: Run[];
  heading?: boolean;
  item?: ListPlace;
}

export const UNMARKED: Marks = { strong: false, em: false };

export const textOf = ({ runs }: Block): string => runs.map(({ text }) => text).join('');

const sameMarks = (one: Marks, other: Marks): boolean =>
  one.strong === other.strong && one.em === other.em && one.href === other.href;

// eslint-disable-next-line no-control-regex -- These are what it removes.
const INVISIBLE = /[\u0000-\u0008\u000E-\u001F\u007F-\u009F\u00AD\u200B\u2060\uFEFF]/g;

const withoutInvisible = (text: string): string => text.replace(INVISIBLE, '');

/** A lone no-break space is typography; several spaces are someone's layout. */
function collapsed(gap: string): string {
  if (gap.includes('\n')) return gap.indexOf('\n') === gap.lastIndexOf('\n') ? '\n' : '\n\n';
  return gap === '\u00A0' || gap === '\u202F' ? gap : ' ';
}

/** Trims and collapses white space across runs, and joins neighbours of one style. */
export function tidyRuns(runs: Run[]): Run[] {
  const tidy: Run[] = [];
  const add = (text: string, { strong, em, href }: Marks): void => {
    const last = tidy.at(-1);
    if (last && sameMarks(last, { strong, em, href })) last.text += text;
    else tidy.push({ text, strong, em, href });
  };
  let gap = '';
  for (const run of runs) {
    for (const [, space, word] of withoutInvisible(run.text).matchAll(/(\s+)|(\S+)/g)) {
      gap += space ?? '';
      if (!word) continue;
      const last = tidy.at(-1);
      if (last && gap) {
        const href = last.href === run.href ? run.href : undefined;
        add(collapsed(gap), { strong: last.strong && run.strong, em: last.em && run.em, href });
      }
      add(word, run);
      gap = '';
    }
  }
  return tidy;
}
