// Headings that no list could hold, such as a form's questions. Where values have a form, they must bear the words out.
import type { ImportField } from '@muster/contracts/plain';
import { emailsIn } from '../values/contact';
import { readDate } from '../values/dates';
import { statusNamedBy } from '../values/stages';
import { keyOf } from '../values/text';

const isAddress = (value: string): unknown => value.includes('@') && emailsIn(value);
const isPhone = (value: string): boolean => /^\+?[\d ()./-]{7,}$/.test(value) && !readDate(value);

export const mostly = (values: string[], test: (value: string) => unknown): boolean =>
  values.filter(test).length > values.length / 2;

/** What a column headed only "Contact" may turn out to hold. */
export const contactIn = (values: string[]): ImportField | undefined =>
  mostly(values, isAddress) ? 'email' : mostly(values, isPhone) ? 'phone' : undefined;

const SOMEONE_ELSES =
  /recruit|recrut|reclut|owner|manager|referr|referen|coordinator|interviewer|emergency|notfall|urgence|\bby\b/;

const PHRASES: [ImportField, RegExp, ((value: string) => unknown)?][] = [
  [
    'notes',
    /(notes|comments?|remarks|feedback|notiz(en)?|kommentare?|bemerkung(en)?)( \d+)?$|^(notas|comentarios|observaciones|commentaires?|remarques)\b/,
  ],
  ['email', /^/, isAddress],
  [
    'phone',
    /phone|\btel|mobil|\bcell|\bmovil|portable|handy|whatsapp/,
    (value) => /\d{3}|\d\d\D\d\d/.test(value),
  ],
  ['appliedAt', /appl|submi|bewerb|candidature|candidatura|postul|solicitud/, (value) => readDate(value)],
  ['firstName', /\byour first name$/],
  ['lastName', /\byour (last name|surname)$/],
  ['fullName', /\byour (full )?name$/],
  [
    'job',
    /\b(position|job|role|vacancy)\b.{0,200} appl(ied|ying)|\bappl(ied|ying) (for|to)\b|\b(puesto|poste|stelle)\b.{0,200}(postul|solicit|bewerb|beworben)/,
  ],
  [
    'rejectionReason',
    /\b(reason|why)\b.{0,20}\b(not (hir|select|proceed|progress)|reject|declin|unsuccessful)/,
  ],
  [
    'source',
    /\b(hear|heard|find out|found) (about|of|us)\b|\b(how|where) (did )?(you|they) (hear|find)|aufmerksam geworden|nos conoci|avez vous connu/,
  ],
  ['stage', /(stage|phase|etapa|etape)\b/, statusNamedBy],
  ['status', /status|statut|estado|^state$/, statusNamedBy],
  ['location', /^state$|\bwhere (do you live|are you (based|located))/],
];

export function fieldByPhrase(heading: string, values: string[]): ImportField | undefined {
  const key = keyOf(heading);
  const [field] = PHRASES.find(([, words, fits]) => words.test(key) && (!fits || mostly(values, fits))) ?? [];
  return field === 'notes' || !SOMEONE_ELSES.test(key) ? field : undefined;
}
