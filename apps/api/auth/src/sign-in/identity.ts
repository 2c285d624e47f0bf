/** Who the provider says that someone is. */
export interface Identity {
  subject: string;
  /** Only if the provider vouches for it. */
  email?: string;
}

/** Cognito sends `email_verified` as text, and Entra ID has `xms_edov` in its place. */
export function verifiedAddressIn(claims: Record<string, unknown>): string | undefined {
  const { email } = claims;
  const isVerified = claims.email_verified ?? claims.xms_edov;
  if (typeof email !== 'string' || (isVerified !== true && isVerified !== 'true')) return undefined;
  // The Kelvin sign, for one, is a K in lower case, and would pass for another person's address.
  return email === email.normalize('NFC') ? email.toLowerCase() : undefined;
}
