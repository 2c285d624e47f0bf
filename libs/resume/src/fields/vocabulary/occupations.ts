import { lexicon } from './lexicon';

/** In the masculine, where a language has genders. */
const OCCUPATIONS =
  lexicon(`accountant actor actuary admin administrator adviser advisor advocate agent aide ambassador analyst
  anaesthetist animator apprentice arborist architect archivist artist assembler assessor assistant associate attendant
  attorney auditor author babysitter bagger baker banker barback barber barista barrister bartender beautician boilermaker
  bookkeeper bricklayer broker builder busser butcher buyer cadet captain caregiver carer caretaker carpenter caseworker
  cashier ceo cfo chair chaplain chauffeur chef chemist chief childminder cio cleaner clerk clinician cmo cna coach cofounder
  collector commander concierge conductor constable consultant contractor controller coo cook coordinator copywriter corporal
  correspondent counsel counsellor counselor courier creator crew cto curator custodian dba dean deckhand decorator dentist
  deputy designer detective developer dietitian director dishwasher dispatcher doctor drafter driller driver economist editor
  educator electrician emt engineer esthetician estimator examiner executive expert fabricator facilitator farmer fellow
  finisher firefighter fitter florist foreman founder freelancer gardener generalist glazier greeter groundskeeper guard guide
  hairdresser hand handler head helper host hostess housekeeper hygienist illustrator incharge inspector installer instructor
  intern interpreter investigator janitor joiner journalist journeyman keeper laborer labourer landscaper lawyer lead leader
  lecturer liaison librarian lieutenant lifeguard lineman loader locksmith lpn lvn machinist maker manager marketer mason mate
  matron mechanic medic member mentor merchandiser midwife millwright musician nanny negotiator nurse nutritionist officer
  operative operator optician optometrist orderly organiser organizer owner packer painter paralegal paramedic partner
  pastor pharmacist phlebotomist physician physicist picker pilot pipefitter planner plasterer plumber porter postdoc
  practitioner preparer president principal processor producer professor programmer promoter proprietor psychiatrist
  realtor receptionist recruiter registrar rep reporter representative researcher resident rigger rn roofer runner scaffolder
  scheduler scholar scientist scribe sde secretary sergeant server setter sister soldier solicitor sommelier specialist sre
  statistician steward stocker strategist stylist superintendent supervisor surgeon surveyor tailor teacher technician
  teller tester tiler trader trainee trainer translator treasurer tutor typist underwriter usher valet veterinarian volunteer
  vp svp evp avp waiter waitress warden welder wireman worker writer
  abogado administrativo administrador agente albañil analista aprendiz arquitecto asesor asistente auxiliar ayudante becario
  cajero camarero carpintero carretillero celador chofer cocinero comercial consultor contable contador coordinador cuidador
  dependiente dependienta desarrollador diseñador docente educador ejecutivo electricista empleado encargado enfermero
  especialista farmacéutico fisioterapeuta fontanero gerente gestor ingeniero instalador investigador jefe jefa limpiador
  maestro mecánico médico mesero monitor mozo oficial operador operario peluquero peón practicante profesor programador
  promotor psicólogo recepcionista repartidor reponedor representante responsable secretario soldador técnico teleoperador
  vendedor vigilante socorrista
  acheteur adjoint alternant analyste animateur apprenti architecte attaché auxiliaire avocat boulanger cadre caissier cariste
  chargé cheffe chercheur coiffeur commercial commis comptable concepteur conducteur conseiller contrôleur coordinateur
  cuisinier développeur directeur éducateur électricien employé enseignant équipier formateur gérant gestionnaire graphiste
  hôte hôtesse infirmier ingénieur juriste livreur maçon magasinier manutentionnaire mécanicien médecin menuisier monteur
  opérateur ouvrier pâtissier pharmacien plombier préparateur professeur réceptionniste secrétaire serveur soignant soudeur
  stagiaire technicien vendeur
  advogado ajudante assistente atendente balconista coordenador cozinheiro desenvolvedor diretor eletricista encarregado
  enfermeiro engenheiro estagiário estoquista garçom líder motorista pedreiro porteiro repositor servente
  addetto aiuto apprendista assistente autista badante avvocato cameriere capo cassiere collaboratore commesso consulente contabile
  coordinatore cuoco direttore educatore elettricista idraulico impiegato infermiere ingegnere insegnante magazziniere
  meccanico muratore operaio operatore progettista programmatore ragioniere responsabile saldatore segretario stagista
  sviluppatore tirocinante venditore
  aushilfe auszubildende auszubildender azubi bäcker friseur kellner koch maler maurer schreiner tischler
  verpleegkundige verkoper docent adviseur stagiair specjalista kierownik pracownik księgowy inżynier asystent sprzedawca
  kierowca pielęgniarka nauczyciel mühendisi uzmanı müdürü sorumlusu stajyer inginer asistent staf
  менеджер инженер специалист бухгалтер водитель продавец разработчик руководитель директор врач медсестра`);

/** Endings that make an occupation in languages that build long words, or write without spaces. */
const ENDING =
  /(?:olog(?:ist|e|o|ue)|therap(?:ist|eut)|grapher|(?:entwickl|leit|berat|arbeit|pfleg|halt|techn?ik|r(?:on)?ik|mechanik|lehr|kauf|fuhr|fahr|helf|meist|erzieh|schloss|schweiß|betreu|plan|manag|kassier|medewerk|work|sell|keep|mak)er|ingenieur|praktikant|assistent|referent|student|disponent|lagerist|kraft|leitung|(?:kauf|fach)(?:mann|frau)|fachwirt|angestellter?|beauftragter?|monteur|installateur|schwester|arzt|person|(?:sales|crafts|handy|trades|store|drafts|repair)man|skoterska|师|经理|员|者|总监|主管|助理|护士|実習生|担当|士|師|員)(?:in)?$/;

const FEMININE: [RegExp, string[]][] = [
  [/trice$/, ['teur', 'tore']],
  [/euse$/, ['eur']],
  [/enne$/, ['en']],
  [/a$/, ['o', 'e', '', 'y']],
  [/e$|in$/, ['']],
];

export function isOccupation(word: string): boolean {
  if (OCCUPATIONS.has(word) || ENDING.test(word.slice(-16))) return true;
  const [ending, masculine = []] = (word.length > 4 && FEMININE.find(([ending]) => ending.test(word))) || [];
  return masculine.some((other) => ending && OCCUPATIONS.has(word.replace(ending, other)));
}

/** Words that are far commoner in a job's title than in an employer's name. */
export const TITLE_WORDS =
  lexicon(`senior junior sr jr ii iii iv staff acting interim graduate freelance certified licensed
  registered sales support operations customer desk shift maintenance emea apac latam tech internship placement apprenticeship hr qa praktikum
  ausbildung stage alternance prácticas estágio tirocinio pleno`);

/** What words for people who do things often end in. */
export const AGENT_ENDING =
  /.{3}(?:er|or|ist|ista|ian|eur|euse|ier|iere|ero|era|eiro|eira|ora|tore|trice|erin|ant|ante|ente)$/;
