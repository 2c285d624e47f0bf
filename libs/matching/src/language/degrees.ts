import type { EducationLevel } from '@muster/contracts';

const word = (pattern: string, flags: string): RegExp =>
  new RegExp(`(?<![A-Za-zÀ-ÿ.])(?:${pattern})(?![A-Za-zÀ-ÿ])`, flags);

/** Two capitals can be a state or a product ("MA", "MS Excel"), so they need dots, or a subject after them. */
const initials = (pairs: string[]): string =>
  pairs
    .map(
      ([first, second]) =>
        `${first}\\.${second}\\.?|${first}${second}(?= in | or |/[BM]| degree)|(?<=[BM][AS](?:/| or ))${first}${second}`,
    )
    .join('|');

/** Equivalents follow the international levels (ISCED): upper secondary, short cycle, bachelor, master and doctor. */
const NAMES: Record<EducationLevel, [words: string, letters: string]> = {
  'high-school': [
    `high[ -]school|secondary (?:school|education)|a[ -]levels?|leaving cert(?:ificate)?|matric|(?:fach)?abitur|(?:fach)?hochschulreife|realschulabschluss|mittlere reife|baccalauréat(?! en | ès )|bac(?! ?\\+)(?: pro)?|bachillerato|grado medio|ensino (?:médio|secundário)|maturità|maturit[ay]|matura|gymnasieexamen|ylioppilas|lise|高中|高等学校`,
    'GED|GCSEs?|ESO|HAVO|VWO|MBO',
  ],
  associate: [
    "associate['’]?s? (?:degree|of|in)|associate['’]s|foundation degree|two-year degree|higher national (?:diploma|certificate)|advanced diploma|bac ?\\+ ?2|grado superior|técnic[oa] superior|tecnólog[oa]|staatlich geprüfter? techniker(?:in)?|ön ?lisans|yrkeshögskol\\S*|大专|短期大学",
    `${initials(['AA', 'AS'])}|A\\.?A\\.?S|ADN|ASN|HN[CD]|DipHE|BTS|DUT|DEUG|CFGS`,
  ],
  bachelor: [
    "bachelor(?:['’]?s)?|(?:undergraduate|university|college|four-year|4-year|honours) degree|licenciatura|licenciad[oa]|bacharel(?:ado)?|graduação|(?:grado|graduad[oa]) en|diplomatura|diplomad[oa] en|(?:título|grado) universitario|titulación universitaria|ingeniería técnica|laurea(?! magistrale| specialistica)|licence (?:pro(?:fessionnelle)?|en|de(?! conduire)|d(?=['’]))|baccalauréat (?:en|ès)|bac ?\\+ ?[34]|diplôme d['’][ée]tat d['’]infirmi\\S*|(?:fach)?hochschul(?:abschluss|studium)|abgeschlossenes studium|diplom\\S{0,20} \\(FH\\)|licencjat|inżynier|kandidat(?:examen|ti)|högskoleingenjör|bakalář\\S*|licență|(?<!yüksek |ön ?)lisans|sarjana|бакалавр\\S*|بكالوريوس|学士|本科|학사",
    `${initials(['BA', 'BS', 'BE'])}|BA(?= \\(?Hons)|B\\.? ?(?:Sc|Eng|Ed|Com|Tech|Arch|Pharm|Bus|Nurs|S\\.?[NW]|ScN|ASc|B\\.?A|C\\.?A|F\\.?A)|LL\\.?B|HBO|AMK`,
  ],
  master: [
    "master['’]s|masters|master (?:of|in|en|em|degree|[12]|de)|(?:post)?graduate degree|maestría|máster|mestrado|mastère|laurea (?:magistrale|specialistica)|bac ?\\+ ?5|diplôme d['’]ingénieur|dipl\\.-\\S+|diplom-?(?:ingenieur|kauf|informatik)\\S*|staatsexamen|magist(?:er|r)|masterexamen|civilingenjör|maisteri|yüksek lisans|магистр\\S*|ماجستير|硕士|修士|석사",
    `${initials(['MA', 'MS'])}|M\\.? ?(?:Sc|Eng|Ed|Tech|Phil|Acc|Com|Pharm|Arch|Res|Chem|S\\.?[NW]|B\\.?A|F\\.?A|P\\.?H)|LL\\.?M|DESS|mgr`,
  ],
  phd: [
    'ph\\.? ?d|do[ck]tora(?:te?|l|do)|doutorado|doutoramento|dottorato|doctor of|juris doctor|dr\\. ?(?:rer|phil|med|-ing)|кандидат \\S+ наук|دكتوراه|博士|박사',
    'D\\.?Phil|Ed\\.?D|Pharm\\.?D|Psy\\.?D|DNP|DPT|DVM|DDS|J\\.D|M\\.D',
  ],
};

const PATTERNS = Object.entries(NAMES).flatMap(([level, [words, letters]]) =>
  [word(words, 'i'), word(letters, '')].map((pattern) => ({ level: level as EducationLevel, pattern })),
);

/** The levels that the text names, from lowest to highest. */
export const degreesIn = (text: string): { level: EducationLevel; start: number; end: number }[] =>
  PATTERNS.flatMap(({ level, pattern }) => {
    const match = pattern.exec(text);
    return match ? [{ level, start: match.index, end: match.index + match[0].length }] : [];
  });
