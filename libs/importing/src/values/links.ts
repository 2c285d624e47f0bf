import type { ImportField } from '@muster/contracts/plain';
import { emailsIn, phonesIn } from './contact';
import { cleaned } from './text';

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** What a cell means that shows `text` over a link. An address or a number that it shows wins over the link. */
export function behindLink(field: ImportField, text: string, link: string): string {
  const [, scheme = '', rest = ''] = /^([a-z]{2,}):([^?]*)/i.exec(link) ?? [];
  const is = (schemes: RegExp): boolean => schemes.test(scheme);
  const target = cleaned(percentDecoded(rest));
  if (field === 'email') return is(/^mailto$/i) && !emailsIn(text) ? target : text;
  if (field === 'phone') return is(/^(tel|callto)$/i) && !phonesIn(text) ? target : text;
  if (field === 'resume' && !/\.\w{3,4}$/.test(text))
    return cleaned(is(/^https?$/i) ? link : percentDecoded(link));
  const isKeptAsNote = field === 'detail' || field === 'notes';
  return isKeptAsNote && is(/^https?$/i) && !link.includes(text) ? `${text} (${cleaned(link)})` : text;
}
