/** Each line is one word's forms: those that the rules cannot reach, or would confuse with another word's. */
const FAMILIES = `
accountant accountants accounting accountancy
administer administers administered administering administration administrator administrative
analyse analysed analyses analysing analysis analyst analysts analytical analyze analyzed analyzing
account accounts
animal animals
bend bends bending bent
build builds building built
care cares cared caring carer carers
career careers
certif certify certified certificate certificates certification certifications
computer computers
container containers containerised containerized
counter counters
customer customers
developer developers
docker
dress dressing dressings dressed
drive drives driver drivers driving drove driven
engineer engineers engineering engineered
feed feeds feeding fed
helper helpers
install installs installed installing installation installations installer
intern interns internship
internal
international
lead leads leader leaders leading led leadership
lay lays laying laid
licens license licenses licensed licensing licence licences licenced licensure
maintain maintains maintained maintaining maintenance
looker
marketing marketer
medication medications medicine medicines meds
officer officers
porter porters
production
professor
programmer programmers
react
reconcile reconciles reconciled reconciling reconciliation reconciliations
run runs running ran
sales sale sell selling sold
scala
server servers
supervise supervises supervised supervising supervision supervisor supervisors supervisory
teach teaches teaching teacher teachers taught
troubleshoot troubleshoots troubleshooting troubleshot troubleshooted
vitals
waiter waiters waitress waitresses
write writes writing writer writers wrote written`;

const ROOTS = new Map(
  FAMILIES.split('\n').flatMap((family) =>
    family.split(' ').map((form, _, [root = form]) => [form, root] as const),
  ),
);

const isPlain = (word: string): boolean => word.length >= 4 && word.length <= 40 && !/[^a-z]/.test(word);

/** The word without number or gender, in the main languages at once: "enfermeras" and "enfermero" meet. */
export function baseOf(word: string): string {
  if (!isPlain(word)) return word;
  return word
    .replace(/(?<=..)ies$/, 'y')
    .replace(/(?<![su])s$/, '')
    .replace(/(?<=....)(?:(?<=er|eur|or|ent|ant|ist)in(?:nen)?)$/, '')
    .replace(/(?<=...)euse$/, 'eur')
    .replace(/(?<=...)trice$/, 'teur')
    .replace(/(?<=...)ienne$/, 'ien')
    .replace(/(?<=...)(?:frau|woman|women|men)$/, (ending) => (ending === 'frau' ? 'mann' : 'man'))
    .replace(/(?<=....)[aeo]$/, '');
}

const SUFFIX = /(?:ation|acion|ating|ated|ator|at|ment|ing|ung|ion|ed|er|or|ly|al|(?<=.{5})en)$/;
/** "Wiring" and "baker" have lost the e of "wire" and "bake". */
const LOST_AN_E = /^[^aeiou][aeiou][^aeiouwxy]$/;

function withoutSuffix(word: string): string {
  const root = word.replace(SUFFIX, '');
  if (root.length >= 4) return root;
  if (root.length < 3 || !/(?:ing|[^e]ed|er)$/.test(word)) return word;
  return LOST_AN_E.test(root) ? `${root}e` : word.endsWith('er') ? word : root;
}

/**
 * A light stemmer: "welds", "welded", "welder" and "welding" meet, while short names stay as they are. It is the same
 * for every language, so that a word has one key wherever it stands; `likeness.ts` reaches the forms that it misses.
 */
export function stem(word: string): string {
  const root = ROOTS.get(word);
  if (root) return root;
  if (!isPlain(word)) return word;
  const base = baseOf(word.replace(/(?<=..)ied$/, 'y').replace(/(?<=...)iz(?=e|ing|ation)/, 'is'));
  // Twice, so that "monitoring" ends where "monitor" does.
  return withoutSuffix(withoutSuffix(base))
    .replace(/(?<=....)[aeo]$/, '')
    .replace(/(?<=..)([^sf])\1$/, '$1')
    .replace(/xe$/, 'x');
}
