export type Concern = 'age' | 'gender' | 'origin' | 'disability' | 'personal' | 'jargon';

/** A pattern for whole words, and better words in the same language. */
type Advice = [pattern: string, better: string];

const PERSON_EN =
  'team(?! members? of)|candidates?|applicants?|professionals?|graduates?|talent|workforce|go-getters?|developers?|engineers?|staff';
const LIVELY_EN = 'dynamic|energetic|motivated|ambitious|enthusiastic|hungry|vibrant|driven|passionate';
const WANTED_EN = '(?<=(?:looking for|seeking|hiring|we need|we want|you are|you.re|must be) (?:an? )?)';

/** Each pattern needs enough context to be about the applicant: young people may be whom the job serves. */
export const PHRASES: Record<Concern, Advice[]> = {
  age: [
    [
      `young(?:,| and| &)? (?:${LIVELY_EN})|(?:${LIVELY_EN})(?:,| and| &) young(?! people| children| adults)`,
      'motivated',
    ],
    [`young (?:${PERSON_EN})|${WANTED_EN}young(?! (?:people|person|carer)s?.s)|youthful`, 'motivated'],
    ['digital natives?', 'confident with digital tools'],
    [
      '(?:recent|fresh)(?: college| university)? grad(?:uate)?s?(?! (?:and|or) )',
      'people new to the field, at any stage of life',
    ],
    [
      '(?:must be|you are|you.re|(?:applicants|candidates)(?: should be)?) (?:aged? )?(?:(?:under|below|younger than|no older than) [2-6]\\d|(?:between )?\\d\\d ?(?:-|–|to|and) ?[2-6]\\d)|age limit|maximum age',
      'open to all ages',
    ],
    [
      '(?:no more than|not more than|at most|maximum(?: of)?|max\\.?) \\d\\d? years.? (?:of )?(?:\\p{L}+ )?experience',
      'at least … years of experience',
    ],
    ['mature (?:person|candidate|applicant|individual)s?', 'reliable person'],
    [
      'equipo joven|j[oó]ven(?:es)?(?:,| y) (?:dinámic|proactiv|motivad)\\p{L}+|(?<=buscamos (?:a )?(?:una? )?)(?:persona |gente |chic[oa] )?j[oó]ven(?:es)?',
      'con motivación',
    ],
    ['nativ[oa]s? digital(?:es)?', 'con soltura digital'],
    [
      'edad máxima|edad:? (?:entre |de )?[1-3]\\d ?(?:-|–|y|a) ?[2-6]\\d|(?<=ser )menor de [2-6]\\d años',
      'sin límite de edad',
    ],
    ['recién (?:graduad|titulad|egresad)[oa]s?', 'con o sin experiencia'],
    ['équipe jeune|jeune équipe|jeunes?(?:,| et)? (?:dynamique|motivé)e?s?', 'motivé·e'],
    ['jeunes? diplômée?s?', 'débutant·e accepté·e'],
    [
      'âge maximum|(?<=vous (?:avez|êtes) )(?:moins de [2-6]\\d|(?:âgée? de|entre) \\d\\d (?:à|et) [2-6]\\d) ans(?! d)',
      'sans condition d’âge',
    ],
    [
      'junge[snm]?(?:,| und)? (?:\\p{L}+ )?Teams?|jung(?:e[rsnm]?)?(?:,| und| &)? (?:dynamisch|motiviert)\\p{L}*',
      'engagiert',
    ],
    [
      'Höchstalter|(?<=(?:Sie sind|du bist) )(?:nicht älter als|unter|zwischen \\d\\d und) [2-6]\\d',
      'jeden Alters',
    ],
  ],
  gender: [
    ['sales(?:m[ae]n|wom[ae]n|girls?|lady)', 'salesperson'],
    ['(?<!general )forem[ae]n', 'site supervisor'],
    ['chairm[ae]n', 'chair'],
    ['handym[ae]n|repairm[ae]n', 'maintenance technician'],
    ['(?:crafts|trades|work)m[ae]n', 'tradesperson'],
    ['(?:warehouse|store)m[ae]n', 'warehouse worker'],
    ['delivery (?:m[ae]n|boys?|guys?)', 'delivery driver'],
    ['firem[ae]n', 'firefighter'],
    ['(?<!waiters?(?:/| or | / | and ))waitress(?:es)?(?! ?(?:/|or) ?waiter)', 'server'],
    ['bar(?:maids?|m[ae]n)', 'bartender'],
    ['stewardess(?:es)?', 'flight attendant'],
    ['cleaning lad(?:y|ies)', 'cleaner'],
    ['office (?:girl|boy)s?|girl friday', 'office assistant'],
    ['manpower', 'staff'],
    ['man[- ]hours', 'working hours'],
    ['(?:right|best) man for', 'right person for'],
    ['(?<!or |/)s?he (?:will|must|should)', 'you will'],
    ['(?:fe)?males? (?:only|preferred|candidates only|applicants only)|(?:wo)?men only', 'all applicants'],
    [
      's[oó]lo (?:hombres|mujeres)|sexo:? (?:masculino|femenino)|(?<=(?:buscamos|se busca|se necesita) (?:una? )?)(?:chic[oa]|señorita|varón)',
      'persona',
    ],
    ['(?:señora|chica) de (?:la )?limpieza', 'personal de limpieza'],
    ['(?:hommes?|femmes?) uniquement|de sexe (?:masculin|féminin)', 'toute personne'],
    ['(?<!homme ?(?:/|ou) ?)femmes? de ménage', 'agent·e d’entretien'],
    ['homme (?:à tout faire|de terrain)', 'personne de terrain'],
    [
      'nur (?:Männer|Frauen)|(?:männliche|weibliche)[nr]? (?:Bewerber|Mitarbeiter)\\p{L}*',
      'alle Geschlechter (m/w/d)',
    ],
    ['Putzfrau(?:en)?', 'Reinigungskraft'],
    ['Krankenschwestern?(?! ?(?:/|oder))', 'Pflegefachkraft'],
    ['Empfangsdamen?', 'Empfangskraft'],
  ],
  origin: [
    ['native(?:[- ]\\p{L}+)?[- ]speakers?(?! level)|mother[- ]tongue', 'fluent in …'],
    ['(?:no|without an?) (?:foreign )?accents?|accent-free', 'speaks clearly'],
    ['(?:us|u\\.s\\.|american|british|uk)[- ]born|no (?:foreigners|immigrants)', 'authorised to work in …'],
    ['clean[- ]shaven', 'meets our hygiene and safety rules'],
    ['hablantes? nativ[oa]s?|lengua materna|(?:español|inglés|francés|alemán) nativo', 'dominio del idioma'],
    ['langue maternelle|locut(?:eur|rice)s? nati(?:f|ve)s?|sans accent', 'maîtrise de la langue'],
    ['Muttersprachler\\p{L}*|Muttersprache|akzentfrei\\p{L}*', 'sehr gute Sprachkenntnisse'],
  ],
  disability: [
    ['able[- ]bodied|physically fit|(?<=must be )in good health', 'able to …, with or without adjustments'],
    ['(?:the )?handicapped', 'people with disabilities'],
    ['minusválid[oa]s?', 'personas con discapacidad'],
    ['(?<=vous êtes |être )en bonne santé', 'en mesure de …, avec ou sans aménagement'],
    ['körperlich (?:gesund|uneingeschränkt)\\p{L}*', 'in der Lage, … (auch mit Hilfsmitteln)'],
  ],
  personal: [
    [
      '(?<=must be )(?:single|unmarried|married|childless)|(?:no|without) family (?:commitments|ties)',
      'available for the stated hours',
    ],
    [
      'good[- ]looking(?! (?:web|interface|ui|app|design|product))|attractive (?:appearance|female|woman|man|person)',
      'professional manner',
    ],
    ['cultur(?:e|al) fit', 'shares our values of …'],
    ['buena presencia', 'trato profesional'],
    ['sin cargas familiares', 'con disponibilidad para el horario indicado'],
    ['physique (?:agréable|avantageux)', 'sens de l’accueil'],
    ['célibataire', 'disponible aux horaires indiqués'],
    ['attraktives (?:Äußeres|Aussehen)', 'professionelles Auftreten'],
    ['ledig|familiär ungebunden', 'zeitlich flexibel'],
  ],
  jargon: [
    [
      'rock ?stars?|ninjas?(?! build)|(?<=(?:code|coding|sales|marketing|data|tech) )(?:gurus?|wizards?)',
      'expert',
    ],
    ['work hard,? play hard', 'our usual hours are …'],
    ['killer instinct|alpha males?', 'determined'],
  ],
};
