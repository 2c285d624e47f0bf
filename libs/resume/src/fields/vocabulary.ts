import { fold, wordSet, wordsOf } from '../layout/words';

const ROLES =
  wordSet(`accountant actuary administrator adviser advisor advocate agent aide ambassador analyst animator
  apprentice architect artist assembler assistant associate attendant attorney auditor author baker banker barber barista
  bartender bookkeeper bricklayer broker builder butcher buyer captain caregiver carer caretaker carpenter cashier ceo cfo
  chef chemist chief cio cleaner clerk cna coach cofounder concierge consultant contractor controller coo cook coordinator
  copywriter counsel counsellor counselor courier crew cto curator custodian dentist designer detective developer
  dietitian director dishwasher dispatcher doctor drafter driver economist editor educator electrician emt engineer
  estimator examiner executive fabricator facilitator farmer fellow firefighter fitter florist foreman founder freelancer
  gardener generalist guard guide handler head helper host hostess housekeeper hygienist illustrator inspector installer
  instructor intern interpreter investigator janitor joiner journalist journeyman laborer labourer lawyer lead leader
  lecturer librarian lieutenant lifeguard lineman lpn lvn machinist manager marketer mason mate mechanic member mentor
  merchandiser midwife millwright nanny nurse officer operative operator optician organiser organizer owner packer painter
  paralegal paramedic partner pharmacist photographer physician picker pilot pipefitter planner plasterer plumber porter
  practitioner preparer president principal processor producer professor programmer realtor receptionist recruiter
  registrar rep reporter representative researcher resident rn roofer salesperson scheduler scientist sde secretary sergeant
  server solicitor specialist sre steward strategist stylist superintendent supervisor surgeon surveyor teacher technician
  teller tester trader trainee trainer translator treasurer tutor underwriter veterinarian volunteer vp waiter waitress
  welder wireman worker writer
  administrativo administrativa analista asistente auxiliar ayudante camarero camarera cocinero cocinera contable contador
  contadora coordinador coordinadora desarrollador desarrolladora directora electricista enfermera enfermero gerente
  ingeniera ingeniero jefa jefe profesor profesora responsable tecnica tecnico vendedor vendedora
  assistante charge chargee comptable consultante cuisinier developpeur developpeuse directeur directrice electricien
  enseignant enseignante infirmier infirmiere ingenieur ingenieure stagiaire technicien technicienne vendeur vendeuse
  assistente desenvolvedor desenvolvedora eletricista enfermeira enfermeiro engenheira engenheiro estagiario
  contabile cuoco direttore elettricista impiegata impiegato infermiera infermiere ingegnere responsabile sviluppatore
  koch verpleegkundige`);

/** Endings that make an occupation in languages that build long words, or write without spaces. */
const ROLE_ENDING =
  /(?:ologist|therapist|grapher|(?:entwickl|leit|berat|arbeit|pfleg|halt|techn?ik|elektr(?:on)?ik|mechanik|lehr|verkauf)er(?:in)?|ingenieurin|praktikant(?:in)?|fachkraft|kauf(?:mann|frau)|monteur|schwester|师|经理|员|者|总监|主管|助理|护士)$/;

const LEGAL_FORMS = wordSet(
  'inc llc llp ltd limited plc corp co gmbh ag kg sarl sas srl spa bv pty pvt lp pc sa sl',
);

const ORGANISATIONS =
  wordSet(`academy agency airlines analytics associates association authority bank bistro cafe center
  centre clinic college company consulting contractors corporation council county department district electric enterprises
  foundation group healthcare holdings hospice hospital hotel industries institute insurance laboratories laboratory labs
  logistics market media ministry motors museum nhs partners pharmacy restaurant school services solutions sons store
  stores studio studios systems technologies trust university ventures clinica hopital clinique klinik klinikum ospedale
  universidad universite universitat universidade universita`);

const SCHOOL =
  /\b(?:univers[ie]|colleg|colegio|school|institut|academ[yi]|polytech|politecn|conservato|seminary|escuela|escola|ecole|lycee|liceo|gymnasium|faculdade|facultad|hogeschool)|schule\b|大学|学院/;

const DEGREE_WORD =
  /\b(?:bachelor|master|doctor|associate|diplom|degree|certificat|apprenticeship|bootcamp|program(?:me)?\b|licenciatura|licence|grado|laurea|maestria|mestrado|bacharel|baccalaureat|abitur|ausbildung|a[ -]levels?\b|gcses?\b)|学士|硕士|博士/;
const DEGREE_LETTERS =
  /(?<![\p{L}.])(?:[BM]\.? ?(?:Sc|Eng|Ed|Com|Tech|Phil|Arch|Acc)|[BM]\.?(?:S\.?[NWEc]?|A|E|F\.?A|B\.?A|P\.?H|P\.?A)|[BM]\.[A-Z][a-z]{0,3}\.|Ph\.? ?D|Ed\.?D|J\.?D|M\.D|LL\.?[BM]|A\.?A\.?S|A\.[AS]|A[AS](?= in )|ADN|ASN|DNP|GED|HN[CD]|NVQ|BTEC|BTS|PGCE|MBBS)\.?(?!\p{L})/u;

const isRole = (word: string): boolean => ROLES.has(word) || ROLE_ENDING.test(word.slice(-16));

export const namesRole = (text: string): boolean => wordsOf(text).some(isRole);

export const isLegalForm = (text: string): boolean => LEGAL_FORMS.has(fold(text).replaceAll('.', ''));

export const endsInLegalForm = (text: string): boolean => isLegalForm(text.slice(text.lastIndexOf(' ') + 1));

export const namesOrganisation = (text: string): boolean =>
  wordsOf(text).some((word) => ORGANISATIONS.has(word)) || endsInLegalForm(text);

/** Above zero for a job title and below for an employer. The last word decides "School Nurse" and "Baker Hospital". */
export function titleLikeness(text: string): number {
  const name = text.split(/[,(]| of /, 1)[0] ?? '';
  const last = wordsOf(name).at(-1) ?? '';
  const ending = isRole(last) ? 2 : ORGANISATIONS.has(last) || LEGAL_FORMS.has(last) ? -2 : 0;
  return ending + 2 * Number(namesRole(text)) - Number(namesOrganisation(text));
}

export const namesSchool = (text: string): boolean => SCHOOL.test(fold(text));

export const namesDegree = (text: string): boolean =>
  DEGREE_WORD.test(fold(text)) || DEGREE_LETTERS.test(text);

export const degreeLettersIn = (text: string): RegExpExecArray | null => DEGREE_LETTERS.exec(text);
