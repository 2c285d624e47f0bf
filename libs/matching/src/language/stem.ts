/** Words that stemming would confuse with unrelated ones, and forms that it cannot reach. */
const FIXED = new Map(
  Object.entries({
    accountant: 'accountancy accountants accounting',
    analy:
      'analyse analysed analyses analysing analysis analyst analysts analytical analyze analyzed analyzing',
    bend: 'bent',
    build: 'built',
    developer: 'developers',
    driv: 'drove driven',
    lead: 'led leadership',
    maintain: 'maintenance',
    marketing: 'marketer',
    reconcil: 'reconciliation reconciliations',
    run: 'ran',
    sales: 'sell selling sold',
    server: 'servers',
    supervis: 'supervision supervisory',
    teach: 'taught',
    troubleshoot: 'troubleshot',
    writ: 'wrote written',
    administ: 'administer administered administering administration administrator administrative',
    licens: 'licence licences licenced licensure',
    certif: 'certified certificate certificates certification certifications',
    docker: '',
    tableau: '',
    hospitality: '',
    epic: '',
  }).flatMap(([root, forms]) => [root, ...forms.split(' ')].map((form) => [form, root] as const)),
);

const SUFFIX = /(?:ation|ating|ated|ator|ate|ment|ing|ion|ed|er|or|ly|al)$/;
const MIN_ROOT = 4;

/** A light English stemmer: "welds", "welded", "welder" and "welding" meet, while short names stay as they are. */
export function stem(word: string): string {
  const fixed = FIXED.get(word);
  if (fixed) return fixed;
  if (word.length < 4 || word.length > 30 || /[^a-z]/.test(word)) return word;
  const singular = word
    .replace(/ie([sd])$/, 'y')
    .replace(/(?<![su])s$/, '')
    .replace(/(?<=...)iz(?=e|ing|ation)/, 'is');
  const root = singular.replace(SUFFIX, '');
  const long = root.length >= MIN_ROOT || (root.length === 3 && /(?:ing|[^e]ed)$/.test(singular));
  return (long ? root : singular).replace(/(?<=...)[aeo]$/, '').replace(/(?<=..)([^sf])\1$/, '$1');
}
