import { isPossiblePhoneNumber } from 'libphonenumber-js';
import { fold } from '../layout/words';
import { findPeriod } from './dates';

const SHAPE =
  /(?<![\d/#]|[\p{L}\d][.-](?<!\b(?:tel|tél|mob|ph|no|cel|cell|phone|mobile)[.-])|\p{L}(?<!\b[tmp]))(?:\(?\+ ?|\()?\d[\d ().–/-]{5,24}\d(?![\p{L}\d@])/giu;
const LABEL =
  /(?:phone|\btel|\bmob|\bcel|movil|handy|portable|\bgsm|whatsapp|contact|\bfone|\bph\b|\b[tmp]\b|тел|电话|手机|電話)[^\d]{0,14}$/;
const OTHER_LABEL =
  /(?:fax|licen[sc]e|registration|npi|\bid|\bpin|isbn|orcid|birth|born|\bdob|geb|nacimiento|nascimento|nascita|passport|\b(?:cpf|cnpj|rg|cep|dni|nie|nif|cnic|ssn|abn|zip|siret|pesel|rut|cedula|iva)\b)[^\d|•·\t]{0,12}\t?$/;
/** Brazilian tax numbers and postcodes, and American ZIP+4 and social security numbers. */
const OTHER_SHAPE =
  /^(?:\d{3}\.\d{3}\.\d{3}-\d\d|\d{5}-\d{3,4}|\d{3}-\d\d-\d{4}|\d\d?\.\d{3}\.\d{3}(?:-\d)?)$/;

function isPhone(number: string, before: string, alone: boolean): boolean {
  const digits = number.replace(/\D/g, '').length;
  if (digits < 7 || digits > 15 || OTHER_LABEL.test(before)) return false;
  if (/^\(?\+/.test(number)) return true;
  const period = findPeriod(number);
  if (period && !/\d/.test(period.before + period.after)) return false;
  if (LABEL.test(before) || /^\d{3}-\d{4}$/.test(number)) return true;
  if (OTHER_SHAPE.test(number) || /\d\d[./]\d\d[./](?:19|20)\d\d/.test(number)) return false;
  // Without a country code, the lengths of these countries' numbers stand for most others.
  return (
    (alone && digits >= 8) ||
    (digits >= 9 &&
      (['US', 'GB', 'ES', 'BR', 'FR'] as const).some((country) => isPossiblePhoneNumber(number, country)))
  );
}

export function phoneIn(text: string): string | undefined {
  if (!/\d\d/.test(text)) return undefined;
  for (const { 0: shape, index } of text.slice(0, 500).matchAll(SHAPE)) {
    // A postcode may stand just before the number, and a second number just after.
    const [first = ''] = shape.split(
      /(?<=(?:\d\D{0,2}){8})(?: ?\/ ?| [–-] | (?=\(\d{2,3}\) ?\d))(?=[\d(+][^/]{7})/,
      1,
    );
    const number = first
      .replace(/^\d{5}(?:-\d{3,4})? (?:[–-] )?(?=\(|\d{3}[-.]\d{3}[-.]|0\d.{8})/, '')
      .replace(/^\((?!.*\))/, '');
    const before = fold(text.slice(Math.max(index - 24, 0), index));
    const alone =
      /(?:^|[\t|•·–-] ?)$/.test(before) && /^(?:$| ?[\t|•·(–-])/.test(text.slice(index + shape.length));
    if (isPhone(number, before, alone)) return number;
  }
  return undefined;
}
