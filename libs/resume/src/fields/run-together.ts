import { isCapitals } from '../layout/words';
import { endsInLegalForm, namesOrganisation, namesRole, titleLikeness } from './likeness';

export interface RunTogether {
  title: string;
  company: string;
  /** The employer's words show it to be one. */
  sure: boolean;
}

const MAX_WORDS = 14;
const CONTINUES_TITLE = /^(?:\p{Ll}|[&/(+→-]|(?:OF|FOR|AND|IN|DE|I{1,3}|IV)\b|\d\b)/u;

/** Parts "Staff Nurse Aire Hospital", where only type, which a line does not keep, set the two apart. */
export function splitRunTogether(text: string): RunTogether | undefined {
  const words = text.split(' ');
  if (words.length > MAX_WORDS || text.includes(',')) return undefined;
  const cuts = words.slice(1).flatMap((_, index): RunTogether[] => {
    const [left, right] = [words.slice(0, index + 1).join(' '), words.slice(index + 1).join(' ')];
    const last = words[index] ?? '';
    if (CONTINUES_TITLE.test(right)) return [];
    if (
      titleLikeness(left) >= 3 &&
      !namesRole(right) &&
      (namesRole(last) || (isCapitals(left) && !isCapitals(words[index + 1] ?? '')))
    )
      return [
        {
          title: left,
          company: right,
          sure:
            namesOrganisation(right) &&
            (index > 0 || isCapitals(left) !== isCapitals(right) || /\p{Lo}/u.test(left)),
        },
      ];
    const employerFirst = namesOrganisation(last) && !namesRole(left) && titleLikeness(right) >= 3;
    return employerFirst
      ? [{ title: right, company: left, sure: endsInLegalForm(left) || /\p{Lo}/u.test(left) }]
      : [];
  });
  return cuts.findLast(({ sure }) => sure) ?? cuts.at(-1);
}
