import type { Field } from './field';

export const PUBLIC_SERVICE: Field[] = [
  {
    name: 'teaching',
    near: ['childcare', 'social work'],
    occupations: `
teacher = educator = schoolteacher | profesor = docente | enseignant = professeur | Lehrer = Lehrkraft | professor | insegnante = docente | leraar = docent > teaching
primary teacher = primary school teacher = elementary teacher = elementary school teacher | maestro | professeur des écoles = instituteur | Grundschullehrer | professor primário | maestro elementare | leerkracht > teacher
secondary teacher = secondary school teacher = high school teacher = middle school teacher | profesor de secundaria | | Gymnasiallehrer = Studienrat > teacher
teaching assistant = teacher aide = teacher assistant = classroom assistant = paraprofessional = paraeducator = learning support assistant = instructional aide = HLTA | auxiliar de aula | AESH = ATSEM | Schulbegleiter | auxiliar de classe | | onderwijsassistent
tutor | profesor particular | | Nachhilfelehrer > teaching
lecturer = professor = adjunct | | maître de conférences | Dozent > teaching
corporate trainer = instructional designer = training specialist | formador | formateur | Ausbilder
librarian = library assistant | bibliotecario | bibliothécaire | Bibliothekar | bibliotecário | bibliotecario | bibliothecaris`,
    credentials: `
teaching license = teaching certificate = teaching credential = teacher certification = teacher license = educator license = certified teacher = teacher registration = educator certificate | máster de profesorado | CAPES = CRPE | Lehramt = Lehrbefähigung
QTS = qualified teacher status = PGCE = PGDE > teaching license
TEFL = TESOL = CELTA > ESL`,
    skills: `
teaching | docencia = enseñanza | enseignement | Unterricht > education
education | educación = magisterio = pedagogía | pédagogie | Pädagogik
lesson planning = lesson plan = planned lessons = schemes of work = unit plans = planned units | programación didáctica = unidades didácticas | préparation des cours = séquences pédagogiques | Unterrichtsplanung = Unterrichtsvorbereitung
curriculum = syllabus = curriculum development = Common Core | currículo | programme scolaire | Lehrplan
classroom management = behaviour management = behavior management = classroom routines = PBIS = positive behaviour = positive behavior | gestión del aula | gestion de classe | Klassenführung
differentiated instruction = differentiation = adapted lessons = mixed ability = small group instruction = scaffolded | atención a la diversidad | différenciation | Differenzierung
special education = SEN = special needs = special educational needs = SPED = additional needs | educación especial = necesidades educativas especiales | | Sonderpädagogik = Inklusion
IEP = individualized education program = individual education plan = EHCP = 504 plan > special education
student assessment = formative assessment = marking = grading = pupil progress = student progress | evaluación del alumnado | évaluation des élèves | Leistungsbewertung
ESL = EFL = ESOL = ELL = EAL = English as a second language = English learners
pupil = student = learner | alumno = alumnado = estudiante | élève = étudiant | Schüler
parent communication = parent conferences = parents evening = parent-teacher | tutorías con familias | relation avec les parents | Elterngespräche = Elternarbeit`,
    words: `pupil classroom lesson school grade literacy phonics exam GCSE homework parents numeracy algebra | aula clases colegio instituto familias | classe cours école collège lycée | Klasse Schule Eltern Unterrichten`,
  },
  {
    name: 'childcare',
    occupations: `
early years educator = early childhood educator = preschool teacher = nursery nurse = nursery practitioner = early years practitioner = childcare worker = daycare teacher = nursery teacher = childcare assistant = nursery assistant = room leader | educador infantil = técnico en educación infantil | éducateur de jeunes enfants = auxiliaire de puériculture = EJE | Erzieher = Kinderpfleger = pädagogische Fachkraft | educador de infância | educatore | pedagogisch medewerker > childcare
nanny = childminder = babysitter = au pair | niñera | assistante maternelle = nounou | Tagesmutter | babá | tata | oppas > childcare`,
    credentials: `
CDA = child development associate`,
    skills: `
childcare = child care = daycare = early years = early childhood = EYFS | educación infantil = guardería | petite enfance = crèche | Kita = Kindergarten = Kinderbetreuung = Krippe`,
    words: `children toddler infant play nursery preschool nappies diapers parents | niños juegos bebés familias | enfants éveil jeux parents | Kinder Eltern Spiel Eingewöhnung Gruppe`,
  },
  {
    name: 'social work',
    occupations: `
social worker = LCSW = LMSW | trabajador social | assistant social = assistant de service social = travailleur social | Sozialarbeiter = Sozialpädagoge | assistente social | assistente sociale | maatschappelijk werker > social work
caseworker = case worker = case manager = family support worker = youth worker = outreach worker = housing officer = probation officer | educador social = integrador social | éducateur spécialisé > case management
counsellor = counselor = psychotherapist = psychologist = mental health therapist | psicólogo | psychologue | Psychologe | psicólogo | psicologo | psycholoog > counselling
careers adviser = career counselor = employment advisor = job coach = work coach | orientador laboral | conseiller en insertion | Berufsberater = Arbeitsvermittler`,
    skills: `
social work = MSW = BSW | trabajo social | travail social | Soziale Arbeit
case management = caseload = casework | gestión de casos | accompagnement social | Fallarbeit = Hilfeplanung
safeguarding = child protection = child welfare = adult protection | protección de menores | protection de l'enfance | Kinderschutz
crisis intervention = crisis response = safety planning | intervención en crisis | | Krisenintervention
counselling = counseling = psychotherapy | psicoterapia | psychothérapie
CBT = cognitive behavioural therapy = cognitive behavioral therapy | TCC | TCC | Verhaltenstherapie > counselling
mental health = psychiatric = behavioral health | salud mental | santé mentale = psychiatrie | Psychiatrie
substance abuse = substance misuse = substance use = addiction | adicciones | addictologie | Suchthilfe`,
    words: `families vulnerable foster referral advocacy homeless welfare neglect trauma youth | familias menores exclusión vulnerables | familles insertion précarité | Familien Jugendliche Jugendamt Beratung`,
  },
  {
    name: 'protection',
    occupations: `
security guard = security officer = door supervisor = security agent = loss prevention officer = security supervisor | vigilante de seguridad = vigilante = guardia de seguridad | agent de sécurité = vigile | Sicherheitsmitarbeiter = Wachmann | vigilante | guardia giurata | beveiliger
police officer = police constable = deputy sheriff = patrol officer = detective | policía | policier = gendarme | Polizist | policial | poliziotto | politieagent
correctional officer = prison officer = corrections officer | funcionario de prisiones | surveillant pénitentiaire | Justizvollzugsbeamter | agente penitenciário | agente penitenziario | cipier
firefighter | bombero | pompier | Feuerwehrmann | bombeiro | vigile del fuoco = pompiere | brandweerman
soldier = infantryman = military police | soldado | militaire | Soldat
parking attendant = traffic warden = civil enforcement officer = parking enforcement officer
private investigator = fraud investigator = bodyguard = close protection officer | escolta | garde du corps | Personenschützer`,
    credentials: `
security license = SIA = guard card = security guard license | TIP | CQP APS | Sachkundeprüfung = 34a`,
    skills: `
CCTV = surveillance cameras = video surveillance = camera monitoring = security cameras | videovigilancia | vidéosurveillance | Videoüberwachung
access control = badge checks = checked IDs = visitor passes | control de accesos | contrôle d'accès | Zutrittskontrolle
patrol | rondas | rondes | Kontrollgänge = Streifendienst
incident report = incident log = occurrence book | partes de incidencias | main courante`,
    words: `patrol alarm trespass theft premises arrest evacuation perimeter incident emergency | vigilancia alarmas | surveillance incendie alarmes | Objektschutz Alarm`,
  },
  {
    name: 'science',
    near: ['pharmacy', 'medicine'],
    occupations: `
laboratory technician = lab technician = lab tech = laboratory analyst = laboratory assistant = lab assistant = QC analyst = research technician = laboratory technologist | técnico de laboratorio = analista de laboratorio | technicien de laboratoire = laborantin | Laborant = Chemielaborant = Biologielaborant | técnico de laboratório | tecnico di laboratorio | laborant > laboratory
medical laboratory scientist = medical technologist = biomedical scientist = clinical laboratory scientist = medical laboratory technician = MLT = MLS | | | MTLA > laboratory technician
chemist = analytical chemist | químico analista | chimiste | Chemiker | químico | chimico | chemicus > laboratory, chemistry
biologist = microbiologist = molecular biologist = biochemist | biólogo | biologiste | Biologe | biólogo | biologo | bioloog > laboratory, biology
research scientist = research associate = postdoctoral researcher = postdoc = research fellow | investigador | chercheur | wissenschaftlicher Mitarbeiter
clinical research associate = clinical research coordinator = clinical trial manager = CRA
environmental scientist = ecologist = environmental consultant = geologist
meteorologist = hydrologist = hydrogeologist = geophysicist = oceanographer | meteorólogo | météorologue | Meteorologe
forensic scientist = crime scene investigator = toxicologist = histotechnologist = embryologist`,
    skills: `
laboratory = lab | laboratorio | laboratoire | Labor
chemistry | química | chimie | Chemie
biology = life sciences = biological sciences | biología | biologie | Biologie
molecular biology = biochemistry = microbiology = biotechnology > biology
chromatography | cromatografía | chromatographie | Chromatographie
HPLC = UPLC = UHPLC = liquid chromatography = high performance liquid chromatography = LC-MS > chromatography
gas chromatography = GC = GC-MS > chromatography
PCR = qPCR = RT-PCR = polymerase chain reaction > molecular biology
cell culture = tissue culture = cell lines | cultivo celular | culture cellulaire | Zellkultur
spectroscopy = FTIR = UV-Vis = NMR = spectrophotometry
sample preparation = sample prep = prepared samples | preparación de muestras | préparation des échantillons | Probenvorbereitung
calibration | calibración | étalonnage | Kalibrierung
GLP = good laboratory practice | BPL | BPL
LIMS = laboratory information management system = LIS`,
    words: `sample assay reagent experiment specimen titration protein DNA buffer pipette microscopy dissolution | muestras ensayos reactivos análisis | échantillons essais réactifs analyses | Proben Analysen Versuche Reagenzien`,
  },
];
