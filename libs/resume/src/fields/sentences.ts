import { trimSeparators } from '../layout/words';
import { segmentsOf, type Segment } from './segments';

const WORKED =
  /\b(?:work(?:ed|ing|s)?|employed|serv(?:ed|ing)|joined|hired|associated|interned|experience|trabaj\p{L}+|trabalh\p{L}+|atu(?:ei|o|ando)|travaill\p{L}+|lavor\p{L}+|tätig(?:keit)?|arbeite(?:te)?|beschäftigt|anstellung)(?!\p{L})/iu;
const AS = '(?:as|como|comme|en tant que|come|in qualità di|als)(?: an?| the)?';
const AT = '(?:at|with|for|in|en|na|no|em|chez|à|presso|bei)(?: the| la| el| der)?(?: M/[sS]\\.?)?';
const NAME = '[\\p{Lu}\\d].{1,90}?';
const TITLE_FIRST = new RegExp(`(?:^| )${AS} (?<title>.{2,60}?),? ${AT} (?<company>${NAME})$`, 'u');
const COMPANY_FIRST = new RegExp(`(?:^| )${AT} (?<company>${NAME}),? ${AS} (?<title>.{2,60}?)$`, 'u');
const WAS = new RegExp(
  `^(?:.{0,20} )?I (?:was|am|have been) (?:an? |the )?(?<title>.{2,60}?) ${AT} (?<company>${NAME})$`,
  'u',
);
const CLAUSE_END =
  /(?<=\p{Ll}{4})\.(?: |$)|[;(\t]|,? (?:where|which|and I|since|from|between|during|donde|onde|où|dove) |, (?=\p{Ll}{3})/u;
const DANGLING = /(?: (?:from|since|in|between|during|for|the|period|de|desde|von|tätig)){1,9}$/;

/** The title and the employer in a sentence such as "Worked as a welder at Acme", once its dates are out. */
export function namesInSentence(sentence: string): { segments: Segment[]; place?: string } | undefined {
  const start =
    WORKED.exec(sentence.slice(0, 60))?.index ?? (/\bI (?:was|am|have)/.test(sentence) ? 0 : undefined);
  if (start === undefined) return undefined;
  const [clause = ''] = sentence.slice(start).split(CLAUSE_END, 1);
  const words = trimSeparators(clause).replace(/ \.$/, '').replace(DANGLING, '');
  const { title, company } =
    (COMPANY_FIRST.exec(words) ?? TITLE_FIRST.exec(words) ?? WAS.exec(words))?.groups ?? {};
  if (!title || !company) return undefined;
  const { segments, place } = segmentsOf(company.replace(/ in (?=\p{Lu})/u, ', '));
  const employer = segments[0]?.text ?? company;
  return {
    segments: [
      { text: title.replaceAll(/["“”]/g, ''), label: 'title' },
      { text: employer, label: 'company' },
    ],
    place,
  };
}
