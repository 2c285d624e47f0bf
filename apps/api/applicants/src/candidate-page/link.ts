import { derivedToken, digestOf, settings } from '@muster/server/runtime';

const ID_LENGTH = 24;
const SIGNATURE_LENGTH = 40;

/** Each is also the path of its page. */
type Purpose = 'application' | 'privacy-request';

const tokenOf = (purpose: Purpose, id: string): string =>
  id + derivedToken(`${purpose}:${id}`).slice(0, SIGNATURE_LENGTH);

export const linkTo = (purpose: Purpose, id: string): string =>
  `${settings().PUBLIC_URL}/${purpose}/${tokenOf(purpose, id)}`;

export function idIn(purpose: Purpose, token: string): string | undefined {
  const id = token.slice(0, ID_LENGTH);
  // Digests, so that the time which the comparison takes says nothing of the signature.
  return digestOf(token) === digestOf(tokenOf(purpose, id)) ? id : undefined;
}

export const statusLinkOf = (applicantId: string): string => linkTo('application', applicantId);

export const applicantIdIn = (token: string): string | undefined => idIn('application', token);
