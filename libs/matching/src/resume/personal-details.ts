// How resumes state who someone is, in English, Spanish, French, German, Portuguese, Italian and Dutch.

const LABELS = [
  'full name|first name|last name|surname|name|nombre(?: y apellidos| completo)?|apellidos?|nom|pr[ée]nom|vorname|nachname|nome(?: completo)?|cognome|naam',
  '(?:date|place|year|country) of birth|birth ?(?:date|day|place)|born|d\\.?o\\.?b\\.?|(?:fecha|lugar)(?: y lugar)? de nacimiento|nacimiento|(?:date|lieu)(?: et lieu)? de naissance|naissance',
  'geburts(?:datum|ort|tag|name)(?: ?(?:/|und) ?-?ort)?|geboren|(?:data|local) de nascimento|nascimento|naturalidade|(?:data|luogo)(?: e (?:luogo|data))? di nascita|geboorte(?:datum|plaats)',
  'age|edad|âge|alter|idade|età|leeftijd|gender|sex|pronouns|sexo|g[ée]nero|gênero|sexe|genre|geschlecht|sesso|genere|geslacht',
  'nationality|citizenship|ethnicity|race|nacionalidad|nationalit[ée]|staatsangeh[öo]rigkeit|staatsbürgerschaft|nationalität|nacionalidade|nazionalità|cittadinanza|nationaliteit',
  "(?:marital|family|civil) status|children|dependants|(?:father|mother|spouse)['’]?s? name|estado civil|hijos|situation (?:familiale|de famille|matrimoniale)|[ée]tat civil|enfants|familienstand|kinder|filhos|stato civile|figli|burgerlijke staat",
  'religi[oó]n|konfession|religião|religione|photo|foto|passport(?: no\\.?| number)?|dni|nie|nif|cpf|codice fiscale',
  '(?:home |postal )?address|post ?code|postal code|zip(?: code)?|direcci[oó]n|domicilio|c[oó]digo postal|adresse|code postal|anschrift|wohnort|plz|endereço|morada|cep|indirizzo|residenza|adres|woonplaats',
  'e-?mail|correo(?: electrónico)?|courriel|(?:tele)?phone|t[eé]l\\.?|mobile?|cell|tel[eé]fono|m[oó]vil|t[ée]l[ée]phone|portable|telefone?|handy|celular|cellulare',
].join('|');

/** A label with its value after a colon, or alone in its cell. */
export const LABEL = new RegExp(`^(?:${LABELS})(?:\\s?[:：]\\s?|\\s[-–]\\s|$)`, 'i');
/** At the top of a resume, a label needs no colon. */
export const LOOSE_LABEL = new RegExp(`^(?:${LABELS})\\s`, 'i');
export const LABEL_INSIDE = new RegExp(`(?<=[,;.] |  )(?:${LABELS}) ?: ?[^;.|]{1,60}`, 'gi');

export const HEADING =
  /^(?:personal (?:details|information|data)|contact(?: details| information)?|datos personales|contacto|informations personnelles|coordonnées|persönliche (?:daten|angaben)|kontakt|dados pessoais|dati personali|informazioni personali|contatti|persoonsgegevens):?$/i;

const ITEMS = [
  'single|male|female|man|woman|non-binary|hombre|mujer|masculino|femenino|feminino|homme|femme|masculin|féminin|männlich|weiblich|divers|maschio|femmina|uomo|donna',
  '\\d\\d (?:años|ans|jahre|anos|anni|jaar)|(?:\\d|no|one|two|three|four|dos|tres|deux|trois|zwei|drei|dois|due) (?:child|children|hijos?|enfants?|kind|kinder|filhos?|figli)',
].join('|');
/** Details that are plain only when nothing else stands beside them. */
export const BARE_ITEM = new RegExp(`(?<=^|, )(?:${ITEMS})(?=$|,|\\.$)`, 'gi');

const PLACE = '(?: (?:in|en|à|a|em) [A-ZÀ-Ý][^\\s,.;]+(?: [A-ZÀ-Ý][^\\s,.;]+)?)?';
const BIRTH = `(?:[Bb]orn|[Nn]acid[oa]|[Nn]ée?|[Nn]é\\(e\\)|[Gg]eboren|[Gg]eb\\.|[Nn]ascid[oa]|[Nn]at[oa]|D\\.?[Oo]\\.?B\\.?|Jahrgang)`;
const AGE = '(?:1[6-9]|[2-7]\\d)';
/** Details inside a sentence. */
export const INLINE = new RegExp(
  `(?<![A-Za-zÀ-ÿ\\d-])(?:${[
    `${BIRTH} [^\\d\\n]{0,30}(?:\\d\\d?(?:st|nd|rd|th|er)?[^\\d\\n]{1,18}){0,2}(?:19|20)\\d\\d${PLACE}`,
    `[Bb]orn(?: and raised)? in [A-Z][a-z]+`,
    `${AGE}[ -](?:years?[ -]old(?!s)|[Jj]ahre alt|jährige[r]?|años de edad|anos de idade|jaar oud)`,
    `(?:[Aa]ged?|[Tt]engo|[Jj]['’]ai|[Ââ]gée? de|[Tt]enho|[Hh]o) ${AGE}(?: (?:años|ans|anos|anni))?(?= ?[,.;)\\n]| (?:and|y|et|e) \\D|$)`,
    '[Mm]arried|[Uu]nmarried|[Dd]ivorced|[Ww]idowed|[Cc]asad[oa]|[Ss]olte?i?r[oa]|[Dd]ivorciad[oa]|[Mm]ariée?|[Cc]élibataire|[Dd]ivorcée?|[Pp]acsée?|[Vv]erheiratet|[Ll]edig|[Gg]eschieden|[Ss]posat[oa]|[Cc]oniugat[oa]|[Cc]elibe|[Nn]ubile|[Gg]ehuwd',
    '(?:[Ss]ingle )?(?:[Mm]other|[Ff]ather|[Mm]um|[Mm]om|[Dd]ad|[Mm]adre|[Pp]adre|[Mm]ère|[Pp]ère|Mutter|Vater|[Mm]ãe) (?:of|de|di|von) (?:\\d|one|two|three|four|dos|tres|deux|trois|zwei|drei|dois|due)(?: (?:children|hijos|enfants|Kindern|filhos|figli))?',
    '(?!Senior)[A-Z][A-Za-z.]{1,40} (?:[Cc]itizen(?:ship)?|national(?:ity)?(?=[,.;\\n]| with| and|$)|passport holder)|[Cc]itizen of [A-Z]\\w+',
    '(?:[Dd]e |[Dd]i )?(?:[Nn]acionalidade?|[Nn]ationalité|[Nn]azionalità|[Cc]ittadinanza) [A-Za-zÀ-ÿ]+|[A-Za-zÀ-ÿ]+ Staats(?:bürger|angehörig)[a-z]*',
    '\\(?(?:[Ss]he/[Hh]er|[Hh]e/[Hh]im|[Tt]hey/[Tt]hem)(?:/\\w+)?\\)?|(?:[Ff]emale|[Mm]ale)(?= [a-z])',
    '[A-Z]{1,2}\\d[A-Z\\d]? \\d[A-Z]{2}|[A-Z]\\d[A-Z] \\d[A-Z]\\d|(?<=, [A-Z]{2} )\\d{5}(?:-\\d{4})?',
  ].join('|')})(?![A-Za-zÀ-ÿ\\d])`,
  'g',
);

/** At the top of a resume, in any language: a full date is a birthday, and a long number a postcode or a telephone. */
export const TELLING_NUMBER =
  /\d\d?[./-]\d\d?[./-](?:19|20)?\d\d|\d{4}|\d\d-\d{3}|\d{3} \d\d|^\d+[a-z]?,? \p{L}+ \p{L}|\p{L}{3}\.? \d+[a-z]?(?:,|$)/u;
export const WEB_ADDRESS = /@\S{1,300}\.|^\(?(?:https?:|www\.)|\.(?:com|org|io|dev|me)\//i;
export const HONORIFIC = '(?:Mrs?|Ms|Miss|Mx|Dr|Sra?|Srta|Mme|Mlle|Herr|Frau|Sig(?:\\.ra)?)\\.?';
