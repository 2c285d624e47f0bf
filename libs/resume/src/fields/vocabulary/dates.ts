import { fold } from '../../layout/words';
import { lexicon } from './lexicon';

const ABBREVIATED_IN = ['en', 'es', 'fr', 'de', 'pt', 'it', 'nl', 'sv', 'ro', 'id', 'ru'];
/** Their abbreviations are too often words of other languages. */
const IN_FULL_IN = 'pl cs sk hr sl hu fi da nb et lt lv tr el uk bg ca ms fil sw ar he hi th de-AT'.split(
  ' ',
);

function monthsIn(language: string, options: Intl.DateTimeFormatOptions): [string, number][] {
  const format = new Intl.DateTimeFormat(language, { ...options, calendar: 'gregory', timeZone: 'UTC' });
  return Array.from({ length: 12 }, (_, index) => {
    const name = format.formatToParts(Date.UTC(2000, index)).find(({ type }) => type === 'month')?.value;
    return [fold(name ?? '').replace('.', ''), index + 1];
  });
}

/** Many languages inflect a month's name after a day. Where two disagree, the later entry wins. */
export const MONTHS = new Map<string, number>([
  ...[...ABBREVIATED_IN, ...IN_FULL_IN]
    .toReversed()
    .flatMap((language) => [
      ...monthsIn(language, { month: 'long' }),
      ...monthsIn(language, { month: 'long', day: 'numeric' }),
      ...(ABBREVIATED_IN.includes(language) ? monthsIn(language, { month: 'short' }) : []),
    ]),
  ...Object.entries({ febr: 2, mrz: 3, sept: 9, sett: 9, setiembre: 9 }),
]);

export const SEASONS =
  lexicon(`spring summer summers fall autumn winter primavera verano otoño invierno printemps été automne hiver
  frühjahr frühling sommer herbst verão outono inverno estate autunno zomer early late mid`);

/** Without accents, as patterns. */
export const PRESENT =
  `present(?:e|ly)?(?: day| time)?|current(?:ly)?(?: working| employed)?|(?:till? ?|to ?)?(?:now|date)|today|on-?going|continuing
  |(?:la )?actualidad|la fecha|a?ctual(?:mente)?|hoy|en curso|vigente|aujourd['’]hui|auj\\.?|ce jour|en cours|actuel(?:lement)?
  |maintenant|en poste|heute|aktuell|jetzt|dato|laufend|derzeit|gegenwart|(?:o )?momento|(?:emprego )?atual(?:mente)?|hoje
  |(?:os )?dias atuais|oggi|attual(?:e|mente)|in corso|tutt['’]ora|tuttora|heden|nu|huidig|obecnie|nadal|teraz|dosud
  |soucasnost|prezent|pagaende|nuvarande|nyt|jelenleg|halen|devam(?: ediyor)?|gunumuz|sekarang|kini|nay|hien tai
  |(?:по )?настоящее время|н\\.? ?в\\.?|дотепер|σημερα|الان|היום|至今|今|现在|現在|現職`.replace(
    /\n\s*/g,
    '',
  );

export const UNTIL = `to|until|till|til|through|thru|up ?to|a|al|au|ad|jusqu['’](?:a|au|en)|bis(?: zum)?|ate|tot|hasta(?: el)?|fino al?|do|по|sampai`;
export const FROM = 'from|von|vom|de|du|del|desde|dal|da|van|od|с';
export const SINCE =
  'since|from|seit|ab|depuis(?: le)?|desde(?: el)?|dal?|sinds|vanaf|od|sedan|siden|din|sejak|с';
