import { termsOf, type Need } from './needs';

/** The stems of the words that make something a licence or a certificate. */
export const CREDENTIAL_KEYS = new Set(['licens', 'certif', 'credenti']);

/** Narrows a need to its credentials: "RN licence in Ohio" is shown by "RN". Undefined when it asks for none. */
export function asCredential(need: Need): Need | undefined {
  const terms = termsOf([need]);
  const asksForOne = terms.some(({ credential, key }) => credential || CREDENTIAL_KEYS.has(key));
  if (!asksForOne) return undefined;
  const known = need.options.map((option) => option.filter(({ credential }) => credential));
  const plain = need.options.map((option) => option.filter(({ key }) => !CREDENTIAL_KEYS.has(key)));
  const options = (known.flat().length > 0 ? known : plain).filter(({ length }) => length > 0);
  return options.length > 0 ? { ...need, options } : undefined;
}
