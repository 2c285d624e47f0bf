import { EMAIL_PATTERN, type Lack, type Lacking } from '@muster/contracts';
import type { Advert } from './advert';

export const need = (code: Lack, isMet: unknown, limit?: number): Lacking[] =>
  isMet ? [] : [{ code, limit }];

export const needAddress = ({ city, state, country }: Advert): Lacking[] => [
  ...need('city', city),
  ...need('state', state),
  ...need('country', country),
];

/** For a board that takes the place in one line, where a country is enough for remote work. */
export const needPlace = ({ city, country, workType }: Advert): Lacking[] => [
  ...need('city', city || workType === 'remote'),
  ...need('country', country),
];

export const needDescription = (advert: Advert, characters: number): Lacking[] =>
  need('longer-description', advert.size.characters >= characters, characters);

export const needContact = ({ contact }: Advert): Lacking[] =>
  need('contact-email', EMAIL_PATTERN.test(contact.email));
