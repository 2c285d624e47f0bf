// The patterns are matched against a clause's words in lower case, without accents or punctuation.
import { fold } from '../language/tokens';
import { monthOfDay } from './months';

const any = (...patterns: string[]): RegExp => new RegExp(`\\b(?:${patterns.join('|')})\\b`);

const NONE =
  'no|without|lacks?|lacking|little|zero|not have|not hold|dont have|dont hold|sin|ninguna?|carezco|sans|aucune?|pas|keine?[nr]?|ohne|sem|nenhuma?|nao|senza|nessuna?|non ho|geen|zonder|ingen|brak|bez';
const LACKED =
  '\\w*(?:experien\\w+|esperienz\\w|knowledge|exposure|background|familiarity|licen[sc]\\w+|certifi\\w+|conocimientos?|connaissances?|conhecimentos?|conoscenz\\w|erfahrung(?:en)?|kenntnisse|schein|ervaring|erfarenhet|doswiadczenia|carnet|permis|patente)';

/** From these words to the end of the clause, nothing is claimed. */
export const DENIAL = any(
  `(?:${NONE})(?: \\S+){0,4} ${LACKED}`,
  '(?:never|not|havent|dont|didnt)(?: yet)? (?:used|worked|written|done|held|driven|operated|familiar|experienced|certified|licensed|trained|qualified|know)',
  'unfamiliar with|(?:eager|keen|willing|hoping|ready|yet) to learn|no (?:formal )?training',
  'nunca (?:he |use|usei|trabaj|trabalh|utili)\\w*|jamais (?:utilise|travaille|pratique)|(?:noch )?nie(?:mals)? mit|mai (?:usato|lavorato|utilizzato)',
);
/** In a line of work these describe clients and projects; elsewhere, what the writer has yet to do. */
export const WISH = any(
  'interested in|(?:eager|keen|hoping|hope|looking|want|wish|plan|planning|would like) to|seeking|aspiring|looking for',
  'busco|quiero|me gustaria|interesad[oa] en|souhaite|souhaitant|aimerais|je recherche|a la recherche|mochte|suche|procuro|gostaria|vorrei|cerco',
  '^(?:no|not|sin|sans|keine?n?|sem|senza)',
);
export const DENIED_AFTERWARDS =
  /[:(–-] ?(?:no experience|none|never used|not yet|sin experiencia|ninguna|aucune(?: expérience)?|keine(?: \p{L}+)?|nenhuma|nessuna)\)?\.?$|habe ich (?:noch )?(?:nicht|keine)\.?$/iu;

const STUDYING =
  'studying (?:for|towards?)|working towards?|currently (?:learning|studying)|training (?:for|to become)|estudiando para|estudando para|studiando per';
/** From these words on, things are being worked towards. */
export const PENDING_AHEAD_IN_WORK = any(STUDYING);
export const PENDING_AHEAD = any(
  STUDYING,
  'studying|pursuing|preparing for|enrolled (?:in|on)|candidate for|awaiting|applied for|^learning',
  'estudiando|cursando|preparando|aprendiendo|sacandome|estudando|aprendendo|studiando|imparando',
  'en cours (?:de )?(?:obtention|preparation|apprentissage)|je prepare|en preparation (?:du|de)|vorbereitung auf|lerne|angehende[r]?',
);
const PENDING = any(
  'in progress|pending|expected|anticipated|scheduled for|booked|ongoing|(?:cpa|cfa|exam) candidate|eligible|part qualified|not yet',
  'en curso|en tramite|pendiente|en cours|en preparation|prevue?|in vorbereitung|in ausbildung|laufend|voraussichtlich|geplant|beantragt',
  'em andamento|em curso|in corso|in preparazione|w trakcie|pagaende',
);
const LAPSED = any(
  'expired|lapsed|inactive|revoked|suspended|surrendered|not renewed|no longer (?:valid|current|active)|out of date',
  'caducad[oa]|vencid[oa]|expirad[oa]|expiree|perimee?|non renouvelee?|abgelaufen|ungultig|erloschen|scadut[oa]|verlopen|utgangen|wygasl\\w',
);
const EXPIRY =
  /\b(?:expires?|exp|expiry|expiration|expiring|(?:valid|current|good) (?:until|through|thru|to|till)|caduca|caducidad|vence|(?:valid[oa]|vigente) (?:hasta|ate|fino)|(?:valable|valide) jusqu\w*|gultig bis|ablauf\w*|validade|scade(?:nza)?|geldig tot)\b([^;]{0,24}?)(\d{4})(?:[-/.](\d\d)\b)?/;
const MONTHS = [
  'jan|ene|gen',
  'feb|fev',
  'mar',
  'apr|abr|avr',
  'ma[yig]',
  'jun|juin|giu',
  'jul|juil|lug',
  'aug|ago|aou',
  'sep|set',
  'o[ckut]t',
  'nov',
  'de[cz]|dic',
].map((names) => new RegExp(`\\b(?:${names})`));

/** A licence holds to the end of the month or year that it names. Of a day and a month in doubt, the later is taken. */
function hasExpired(text: string, now: Date): boolean {
  const [, before = '', year, after] = (/\d{4}/.test(text) ? EXPIRY.exec(fold(text)) : null) ?? [];
  if (!year) return false;
  const named = MONTHS.findIndex((month) => month.test(before)) + 1;
  const numbers = (before.match(/\d+/g) ?? [after]).map(Number).filter((number) => number <= 12);
  const month = named || (before.includes('.') ? numbers.at(-1) : Math.max(0, ...numbers)) || 12;
  return Number(year) * 12 + month - 1 < monthOfDay(now);
}

/** `pending` is being studied for; `lapsed` was once held. */
export type Standing = 'held' | 'pending' | 'lapsed';

export function standingOf(text: string, words: string, now: Date): Standing {
  // French "expiré" is "expire" without its accent.
  if (LAPSED.test(words) || /expiré/i.test(text) || hasExpired(text, now)) return 'lapsed';
  return PENDING.test(words) ? 'pending' : 'held';
}
