import { fold } from '../../layout/words';
import { phrasebook } from './lexicon';

const SCHOOL =
  /\b(?:[uy]ni[vw]ers[iyez]|univerz|colleg|colegi|kolej|school|inst[iy]tu|istitut|a[ck]+adem(?:y|ia|ie|i\b)|pol[iy]te[ck]|conservato|seminary|escuela|escola|scuola|scoala|ecole|lycee|lice(?:o|um|ul)\b|g[yi]mna[sz]i|facul[dt]|facolta|fakult|centro (?:de (?:formac|estud|ens|educ)|univ|educ)|centre de formation|training cent|(?:career|technical|skills?) cent|sixth form|grammar\b|vidyalaya|vidyapeeth|szkol|technikum|egyetem|sekolah|lisesi|dai hoc|tafe\b)|(?:schule|schulzentrum|school|kolleg|akademie|kammer|skol(?:a|an|e|en)|opisto|koulu|haskoli)\b| high$|大学|大學|学院|学校|中学|университет|институт|колледж|академия|πανεπιστημιο|جامعة/;
/** Only in capitals. */
const SCHOOL_LETTERS =
  /(?<!\()\b(?:IES|CEIP|CIFP|IUT|CFA|IFSI|IFAS|AFPA|GRETA|CNAM|IHK|HWK|TU|FH|HTW|RWTH|ETH|HTL|SENA[IC]?|ETEC|FATEC|PUC|UF[A-Z]{1,3}|ITIS?|IIS|IIT|NIT|IIM|IPS[A-Z]{2,4}|ROC|JATC|UC|SUNY|CUNY|MIT|HS)\b|^[EI]\.E\./;

const DEGREE_WORD =
  /\b(?:bachelor|master|doctor|dottorato|doutorado|^associate|associate['’]?s? (?:of|in|degree)|apprentissage|superior (?:in)?completo|secundario|diplom|dyplom|degree|certifica[td]|apprenticeship|bootcamp|program(?:me)?\b|licenciad|licenciatura|^licence|licence (?:en|de|pro)|licencjat|magist|grado|graduad|(?:pos-)?graduacao|laurea|maestria|mestrado|especializa|bacharel|bachiller|baccalaureat|bac\b|brevet|titre pro|tecnic[oa] (?:en|em|superior)|tecnolog[oa] |ciclo formativo|ingenieria|ensino (?:medio|fundamental|superior)|educacion secundaria|maturita|matura\b|qualifica\b|attestato|licenza media|(?:fach)?abitur|(?:berufs)?ausbildung|studium|lehre\b|staatsexamen|mittlere reife|(?:a|as|o)[ -]levels?\b|level \d|i?gcses?\b|highers\b|matric|intermediate\b|higher secondary|class (?:x|xii|10|12)\b|1[02]th\b|year 1[0-2]\b|preparatoria|secundaria|lisans|postgraduate|undergraduate)|(?:abschluss|schulreife|tutkinto|examen|meister(?:in)?|studium)\b|学士|硕士|博士|本科|修士|бакалавр|магистр/;
const DEGREE_LETTERS =
  /(?<![\p{L}.])(?:[BM]\.? ?(?:Sc|Eng|Ed|Com|Tech|Phil|Arch|Acc|Pharm|Des|Res|Mus|Bus|SC|TECH|COM)|[BM]\.?(?:S\.?[NWEc]?|A|E|C\.?A|F\.?A|B\.?A|P\.?H|P\.?A)|[BM]\.[A-Z][a-z]{0,3}\.|P[hH]\.? ?D|Ed\.?D|Pharm\.?D|DPhil|J\.?D|M\.D|LL\.?[BM]|A\.?A\.?S|A\.[AS]|A[AS](?= in )|ADN|ASN|DNP|DPT|DDS|GED|HN[CD]|[NS]VQ|BTEC|BTS|BUT|DUT|CAP|BEP|DEUG|ESO|CFG[MS]|PGCE|PGDip|PGDM|MBBS|MB ?(?:BCh|ChB)|GNM|S\.?S\.?L?C|H\.?S\.?C|VCE|MBO|HBO|HAVO|VWO)\.?(?!\p{L})/u;

/** Subjects, which follow a degree as often as a school's name does. */
const SUBJECT =
  /(?:ing|ics|ology|ogy|sciences?|studies|tion|ment|business|finance|history|english|arts?|design|law|health|care|chemistry|medicine|work|justice|maths?|ica|ia|ie|ik|cao|cion|ung|schaft)\)?$/;

export const namesSubject = (text: string): boolean => SUBJECT.test(fold(text));

export const namesSchool = (text: string): boolean => SCHOOL.test(fold(text)) || SCHOOL_LETTERS.test(text);

export const namesDegree = (text: string): boolean =>
  DEGREE_WORD.test(fold(text)) || DEGREE_LETTERS.test(text);

export const degreeLettersIn = (text: string): RegExpExecArray | null => DEGREE_LETTERS.exec(text);

/** A kind of school, which stands for having been to one. */
export const SCHOOLING = phrasebook(
  'high school, secondary school, senior secondary school, higher secondary school, school, college, primary, elementary, secondary, tertiary, vocational, superior, primaria',
);
