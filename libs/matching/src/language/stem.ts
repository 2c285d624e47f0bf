/** Each line is one word's forms: those that the rules cannot reach, or would confuse with another word's. */
const FAMILIES = `
accountant accountants accounting accountancy
administer administers administered administering administration administrator administrative
analyse analysed analyses analysing analysis analyst analysts analytical analyze analyzed analyzing
bend bends bending bent
build builds building built
certif certify certified certificate certificates certification certifications
computer computers
developer developers
docker
drive drives driver drivers driving drove driven
engineer engineers engineering engineered
helper helpers
intern interns internship
internal
international
lead leads leader leaders leading led leadership
licens license licenses licensed licensing licence licences licenced licensure
maintain maintains maintained maintaining maintenance
marketing marketer
medication medications
officer officers
professor
programmer programmers
reconcile reconciles reconciled reconciling reconciliation reconciliations
run runs running ran
sales sale sell selling sold
server servers
supervise supervises supervised supervising supervision supervisor supervisors supervisory
teach teaches teaching teacher teachers taught
troubleshoot troubleshoots troubleshooting troubleshot troubleshooted
vitals
write writes writing writer writers wrote written`;

const ROOTS = new Map(
  FAMILIES.split('\n').flatMap((family) =>
    family.split(' ').map((form, _, [root = form]) => [form, root] as const),
  ),
);

const SUFFIX = /(?:ation|ating|ated|ator|ate|ment|ing|ion|ed|er|or|ly|al)$/;

function withoutSuffix(word: string): string {
  const root = word.replace(SUFFIX, '');
  return root.length >= 4 || (root.length === 3 && /(?:ing|[^e]ed)$/.test(word)) ? root : word;
}

/** A light English stemmer: "welds", "welded", "welder" and "welding" meet, while short names stay as they are. */
export function stem(word: string): string {
  const root = ROOTS.get(word);
  if (root) return root;
  if (word.length < 4 || word.length > 30 || /[^a-z]/.test(word)) return word;
  const singular = word
    .replace(/ie[sd]$/, 'y')
    .replace(/(?<![su])s$/, '')
    .replace(/(?<=...)iz(?=e|ing|ation)/, 'is');
  // Twice, so that "monitoring" ends where "monitor" does.
  return withoutSuffix(withoutSuffix(singular))
    .replace(/(?<=...)[aeo]$/, '')
    .replace(/(?<=..)([^sf])\1$/, '$1');
}
