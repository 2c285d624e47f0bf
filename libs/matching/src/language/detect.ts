import { stopwords as ar } from '@orama/stopwords/arabic';
import { stopwords as bg } from '@orama/stopwords/bulgarian';
import { stopwords as da } from '@orama/stopwords/danish';
import { stopwords as nl } from '@orama/stopwords/dutch';
import { stopwords as fi } from '@orama/stopwords/finnish';
import { stopwords as fr } from '@orama/stopwords/french';
import { stopwords as de } from '@orama/stopwords/german';
import { stopwords as el } from '@orama/stopwords/greek';
import { stopwords as hu } from '@orama/stopwords/hungarian';
import { stopwords as id } from '@orama/stopwords/indonesian';
import { stopwords as it } from '@orama/stopwords/italian';
import { stopwords as no } from '@orama/stopwords/norwegian';
import { stopwords as pt } from '@orama/stopwords/portuguese';
import { stopwords as ro } from '@orama/stopwords/romanian';
import { stopwords as ru } from '@orama/stopwords/russian';
import { stopwords as es } from '@orama/stopwords/spanish';
import { stopwords as sv } from '@orama/stopwords/swedish';
import { stopwords as tr } from '@orama/stopwords/turkish';
import { fold, type Form } from './tokens';

const en =
  `a about across after all also an and any are as at be been before between both but by can do during each etc for from
  has have how i if in into is it its least like may more most must my no not of on one or other our out over own per plus should so
  some such than that the their them then there these they this those through to under up us very via we well what when where which
  while who will with within would you your eg ie two three four five six seven eight nine ten`.split(/\s+/);

const STOP_WORDS = { en, es, fr, de, pt, it, nl, sv, da, no, fi, ro, hu, tr, id, ru, bg, el, ar };

export type Language = keyof typeof STOP_WORDS | 'other';

const sets = new Map<Language, Set<string>>();

function stopWordsOf(language: Language): Set<string> {
  const set =
    sets.get(language) ??
    new Set(language === 'other' ? [] : fold(STOP_WORDS[language].join(' ')).split(' '));
  sets.set(language, set);
  return set;
}

export const isFunctionWord = (word: string, language: Language): boolean => stopWordsOf(language).has(word);

/** English words that other languages do not share. */
const SURELY_ENGLISH = new Set(
  'the and with you your will our are from that this experience years skills'.split(' '),
);
const MIN_SIGNS = 3;
/** Of all words. Prose has a third or more, and a terse list of duties about this. */
const MIN_SHARE = 0.1;
const SHORT_TEXT = 25;
const FEW_WORDS = 10;
const ENGLISH_ENDING = /..(?:ing|tions?|ment|ed|ers?|ty|ry|al|ics?|ance)$/;

const AS_SPELLED = new Set(Object.values(STOP_WORDS).flat());

/** Without its accents, one language's word can pass for another's function word: Vietnamese "thể" for "the". */
const isMistakable = ({ text, word }: Form): boolean =>
  /[^ -~’]/.test(text) && /^[a-z]+$/.test(word) && !AS_SPELLED.has(text.normalize().toLowerCase());

/** The language of the words. A resume is presumed to be in its job's, unless another clearly leads. */
export function languageOf(forms: Form[], presumed?: Language): Language {
  const words = forms.map((form) => (isMistakable(form) ? form.text : form.word));
  const english = words.filter((word) => SURELY_ENGLISH.has(word)).length;
  if (english >= Math.max(words.length * 0.035, presumed ? MIN_SIGNS : 1)) return 'en';

  const distinct = [...new Set(words)].filter(({ length }) => length > 1);
  const signsOf = (language: Language): number =>
    distinct.filter((word) => isFunctionWord(word, language)).length;
  const presumedSigns = presumed ? signsOf(presumed) : 0;
  if (presumed && presumedSigns >= 3 * MIN_SIGNS) return presumed;
  const leader = (Object.keys(STOP_WORDS) as Language[])
    .map((language) => ({ language, signs: signsOf(language) }))
    .reduce((best, next) => (next.signs > best.signs ? next : best));
  const share = words.filter((word) => isFunctionWord(word, leader.language)).length / words.length;
  const enough = presumed ? 1.5 * presumedSigns + MIN_SIGNS : words.length < SHORT_TEXT ? 2 : MIN_SIGNS;
  if (leader.signs >= enough && share >= (presumed === 'other' ? 2 : 1) * MIN_SHARE) return leader.language;

  const foreign = forms.filter(({ text }) => /[^ -~’]/.test(text)).length / (words.length || 1);
  if (presumed) return presumed === 'en' && foreign > 0.3 ? 'other' : presumed;
  const looksEnglish = words.filter(
    (word) => (word.length > 1 && isFunctionWord(word, 'en')) || ENGLISH_ENDING.test(word),
  );
  return foreign < 0.1 && (words.length < FEW_WORDS || looksEnglish.length >= MIN_SHARE * words.length)
    ? 'en'
    : 'other';
}
