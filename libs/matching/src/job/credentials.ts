import { isCredentialWord } from '../language/word-classes';
import { termsOf, type Need, type Term } from './needs';

export const isCredential = ({ concept }: Term): boolean => concept?.credential ?? false;

const saysLicence = ({ words }: Term): boolean => words.some(({ form }) => isCredentialWord(form.word));

/** What the licence is for: "forklift" of "forklift licence". */
const subjectOf = (term: Term): Term[] =>
  saysLicence(term)
    ? term.words
        .filter(({ form }) => !isCredentialWord(form.word))
        .map((word) => ({ key: word.form.key, words: [word], weight: word.weight, named: false }))
    : [];

/** Narrows a need to its credentials: "RN licence in Ohio" is shown by "RN". Undefined when it asks for none. */
export function asCredential(need: Need): Need | undefined {
  const terms = termsOf([need]);
  if (!terms.some((term) => isCredential(term) || saysLicence(term))) return undefined;
  const known = need.options.map((option) => option.filter(isCredential));
  const plain = need.options.map((option) => option.filter((term) => !saysLicence(term)));
  const options = terms.some(isCredential) ? [...known, ...known.flat().map(subjectOf)] : plain;
  const usable = options.filter((option) => option.some(({ weight }) => weight > 0));
  return usable.length > 0 ? { ...need, options: usable } : undefined;
}
