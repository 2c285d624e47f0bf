import { PHONE_DIGITS, wordsOf } from '../search/words';

export interface Identifiable {
  firstName?: string;
  lastName?: string;
  email?: string;
  phone?: string;
  /** The key of the row that they were imported from, which no later correction of their details changes. */
  importKey?: string;
}

const FEWEST_PHONE_DIGITS = 7;

/** What an erased person is known by. A name alone counts only for someone of whom nothing else is known. */
export function identitiesOf({
  firstName = '',
  lastName = '',
  email = '',
  phone = '',
}: Identifiable): string[] {
  const address = email.trim().normalize().toLowerCase();
  const name = wordsOf(firstName, lastName).sort().join(' ');
  const digits = phone.replace(/\D/g, '').slice(-PHONE_DIGITS);
  const identities = [
    address && `email:${address}`,
    name && digits.length >= FEWEST_PHONE_DIGITS && `phone:${digits}:${name}`,
  ].filter((identity): identity is string => Boolean(identity));
  return identities.length > 0 || !name ? identities : [`name:${name}`];
}
