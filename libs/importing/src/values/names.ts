import { keyOf, keysIn } from './text';

const HONORIFICS =
  /^(?:(?:dr|dra|mr|mrs|ms|miss|mx|prof|sra?|mme|mlle|herr|frau|dipl\.-\p{L}+)(?:\. ?| ))+/iu;
const SUFFIX = /^(?:[js]r\.?|ii|iii|iv)$/i;
const LETTERS_AFTER = /^(?:ph\.? ?d\.?|m\.d\.|mba|m\.?sc\.?|b\.?sc\.?|cpa|cfa|pmp|esq\.?|rn|bsn|md|pe)$/i;
/** Given names that often stand second, and seldom start a family name. */
const SECOND_NAMES = new Set(
  keysIn(`ann, anne, anna, beth, jane, jo, jean, kate, lou, lynn, mae, marie, maria, rose, grace, elizabeth, louise,
  sophie, claire, jose, luis, carlos, manuel, antonio, miguel, angel, pablo, javier, francisco, jesus, isabel, elena,
  teresa, carmen, luisa, fernanda, sofia, lucia, belen, paul, pierre, baptiste, francois, peter, michael, john, david`),
);

export interface Name {
  firstName: string;
  lastName: string;
}

const isCapitals = (word: string): boolean => /^[\p{Lu}'’-]{2,}$/u.test(word);

/** The first word is the given name, as in a resume, unless a comma or capitals mark the family name. */
export function splitName(whole: string): Name {
  const [main = '', ...others] = whole
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);
  const isSuffix = (part: string): boolean => SUFFIX.test(part) || LETTERS_AFTER.test(part);
  const given = others.filter((part, index) => !isSuffix(part) || (index === 0 && !main.includes(' ')));
  const suffixes = others.filter((part) => !given.includes(part));
  const withSuffixes = (family: string): string => [family, ...suffixes].filter(Boolean).join(', ');
  const bare = (name: string): string => name.replace(HONORIFICS, '') || name;
  if (given.length > 0) return { firstName: bare(given.join(' ')), lastName: withSuffixes(main) };

  const words = bare(main).split(' ');
  const capitals = words.findIndex((word) => !isCapitals(word));
  const family = words.slice(0, capitals).join(' ');
  // "DUPONT Élodie", but not "JJ Abrams".
  if (capitals > 0 && family.length > 3)
    return { firstName: words.slice(capitals).join(' '), lastName: withSuffixes(family) };

  const last = words.findLastIndex((word) => !SUFFIX.test(word));
  const marked = capitals === 0 ? words.findIndex((word) => isCapitals(word) && word.length > 3) : -1;
  let end = 1;
  // The Irish Ó is no initial.
  const staysGiven = (word = ''): boolean =>
    /^(?!Ó$)\p{Lu}\.?$/u.test(word) || (end === 1 && SECOND_NAMES.has(keyOf(word)));
  while (end < last && (end < marked ? !isCapitals(words[end] ?? '') : staysGiven(words[end]))) end++;
  return { firstName: words.slice(0, end).join(' '), lastName: withSuffixes(words.slice(end).join(' ')) };
}
