import { EMAIL_PATTERN } from '@muster/contracts/plain';

const MAX_EMAIL_LENGTH = 254;
const MAX_PHONE_LENGTH = 40;

/** Every address in a cell, or undefined if any part of it is none. */
export function emailsIn(cell: string): string[] | undefined {
  if (cell.length > 10 * MAX_EMAIL_LENGTH) return undefined;
  const bracketed = [...cell.matchAll(/<([^<>@]*@[^<>]*)>/g)].map(([, address = '']) => address);
  const parts = bracketed.length > 0 ? bracketed : cell.replace(/ \(\p{L}+\)/gu, '').split(/\s\/\s|[\s,;|]+/);
  const addresses = parts.filter(Boolean).map((part) =>
    part
      .trim()
      .replace(/^mailto:|\.$/gi, '')
      .toLowerCase(),
  );
  const isValid = (address: string): boolean =>
    address.length <= MAX_EMAIL_LENGTH && EMAIL_PATTERN.test(address);
  return addresses.length > 0 && addresses.every(isValid) ? addresses : undefined;
}

/** "4.91512E+12" is what a spreadsheet left of a number. It is whole only if every digit is written. */
function expanded(phone: string): string | undefined {
  const [, first, rest = '', power] = /^\+?(\d)(?:[.,](\d+))?e\+?(\d{1,2})$/i.exec(phone) ?? [];
  if (!first) return phone.replace(/^(\d{6,})[.,]0+$/, '$1');
  return rest.length >= Number(power) ? first + rest.slice(0, Number(power)) : undefined;
}

/** Every number in a cell, as it is written, or undefined if it holds none. */
export function phonesIn(cell: string): string[] | undefined {
  if (cell.length > 10 * MAX_PHONE_LENGTH) return undefined;
  const phones = cell
    .replace(/^tel:\s*|^=/i, '')
    .split(/[;|\n]|,\s|,(?=\+)|(?<=\d{7}),(?=\d{7})/)
    .map((part) => expanded(part.trim().replace(/\s+/g, ' ')))
    .filter((phone) => phone !== '');
  const isPhone = (phone?: string): phone is string =>
    phone !== undefined && phone.length <= MAX_PHONE_LENGTH && /\p{Nd}/u.test(phone);
  return isPhone(phones[0]) && phones.every(isPhone) ? phones : undefined;
}
