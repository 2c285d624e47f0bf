import { derivedToken, digestOf, settings } from '@muster/server/runtime';

const ID_LENGTH = 24;
const SIGNATURE_LENGTH = 40;

const tokenOf = (applicantId: string): string =>
  applicantId + derivedToken(`application:${applicantId}`).slice(0, SIGNATURE_LENGTH);

export const statusLinkOf = (applicantId: string): string =>
  `${settings().PUBLIC_URL}/application/${tokenOf(applicantId)}`;

export function applicantIdIn(token: string): string | undefined {
  const applicantId = token.slice(0, ID_LENGTH);
  // Digests, so that the time which the comparison takes says nothing of the signature.
  return digestOf(token) === digestOf(tokenOf(applicantId)) ? applicantId : undefined;
}
