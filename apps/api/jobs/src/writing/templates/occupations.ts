/** The first that fits a title wins, so a sales engineer sells and a forklift driver works in a warehouse. */
const TITLES = [
  // These borrow another trade's word for different work.
  [
    'general',
    /recruit|veterinar|\bvet\b|tierarzt|(?:train|tram|crane) driver|lokfuhrer|conduct\w{1,9} de (?:travaux|ligne|machine|train)|driver manager|(?:nurse|driver|electrician|teacher|mechanic)s? (?:\w+ )?(?:engineer|scheduler|coordinator|analyst|dispatcher)/,
  ],
  [
    'sales',
    /\bsales\b(?! tax)|sales(?:person|man|woman)|account (?:executive|manager)|business develop|\b[sb]dr\b|ventas|vendedor|(?:^|(?:agente|asesora?|ejecutiv[oa]) )comercial|^commercia(?:l|le)(?:$| ?[(/·]| [hf]\/[hf]| terrain| sedentaire| b2b)|(?:technico|attachee?|conseill\w{1,9})[- ]commercia|vendeu[rs]|\bventes?\b|vertrieb|verkauf/,
  ],
  [
    'teaching',
    /teacher|\btutor|profesor|\bdocente|maestr[oa](?! de obra| electric)|enseignant|professeur|institut(?:eur|rice)|lehrer|lehrkraft/,
  ],
  [
    'software',
    /software|(?<!(?:property|estate|land|product|recipe|curriculum|content) )developer|(?<!cnc )programmer|(?:front|back)[- ]?end|full[- ]?stack|devops|(?:ios|android|web|platform|data|java|python) engineer|desarrollador|programador|developpeu|logiciel|(?<!produkt|personal|projekt)entwickler/,
  ],
  [
    'care',
    /nurs(?:e|ing) (?:assistant|aide)|\bcna\b|caregiver|\bcarer\b|care (?:assistant|worker|aide)|home health aide|auxiliar de enfermeria|cuidador|aide[- ]soignant|auxiliaire de vie|pflege(?:helfer|hilf|assist)/,
  ],
  [
    'nursing',
    /\bnurses?\b(?<!nursery nurse|dental nurse)|\b(?:rn|lpn|lvn)\b|enfermer[oa]|infirmi|pflegefach|(?:kranken|alten)pfleger|krankenschwester/,
  ],
  [
    'electrical',
    /electrician|wireman|electricista|electricien|elektriker|elektroniker|elektro(?:installateur|monteur)/,
  ],
  [
    'maintenance',
    /mechanic\b|plumber|hvac (?:tech|install)|maintenance (?:tech|worker)|mecanico\b(?<!ingeniero mecanico)|fontaner|plomer|mecanicien|plombier|technicien\w{0,9} de maintenance|mechaniker|mechatroniker|klempner/,
  ],
  [
    'warehouse',
    /warehouse (?:operat|worker|assoc|assist)|forklift|\bpicker|\bpacker|material handler|almacen|carretiller|magasinier|cariste|preparat\w{1,9} de commandes|lager(?:ist|mitarbeiter|helfer|logistik)|stapler|kommissionier/,
  ],
  [
    'driving',
    /\bdrivers?\b|trucker|courier|^conductora?\b|\bchofer|camioner|repartidor|chauffeu|conduct(?:eur|rice)|livreu|fahrer/,
  ],
  [
    'kitchen',
    /\bcooks?\b|\bchef\b(?!fe|\S{0,9} (?:de|d'|d’|du|des|comptable))|chef\S{0,9} de (?:partie|cuisine|cocina)|cociner|cuisinier|(?:de|en) cuisine|koch(?:in)?\b|kuchenchef/,
  ],
  [
    'accounting',
    /accountant|accounting|bookkeep|accounts (?:payable|receivable|assistant)|\bcontable|contador|comptable|buchhalt/,
  ],
  [
    'support',
    /customer (?:service|support|care)|call cent|atencion al cliente|teleoperador|service client|teleconseill|kunden(?:service|betreu)/,
  ],
] as const;

export type Occupation = (typeof TITLES)[number][0];

const fold = (title: string): string => title.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

export const occupationOf = (title: string): Occupation =>
  TITLES.find(([, pattern]) => pattern.test(fold(title)))?.[0] ?? 'general';

/** Someone who is still learning the trade does not hold its licence. */
export const isLearner = (title: string): boolean =>
  /apprenti|trainee|\bintern\b|student|helper|aprendiz|becari|stagiaire|alternan|azubi|auszubild|ausbildung|praktik/.test(
    fold(title),
  );
