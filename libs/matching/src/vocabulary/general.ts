import type { Field } from './field';

/** What belongs to no one field of work. */
export const GENERAL: Field = {
  name: 'general',
  credentials: `
driver license = driving license = clean license | carnet de conducir = carné de conducir = permiso de conducir = licencia de conducir = carnet B = permiso B | permis de conduire = permis B | Führerschein = Fahrerlaubnis = Klasse B | carta de condução = CNH | patente di guida = patente B | rijbewijs
first aid = first aider | primeros auxilios | premiers secours = SST = PSC1 = AFGSU = secourisme | Erste Hilfe = Ersthelfer | primeiros socorros | primo soccorso | EHBO = BHV
CPR = cardiopulmonary resuscitation | RCP = reanimación cardiopulmonar | RCP | Reanimation
OSHA 10
OSHA 30 > OSHA 10
IOSH
NEBOSH > IOSH
DBS = disclosure and barring service = PVG = working with children check = WWCC
security clearance = secret clearance = SC clearance
PMP = project management professional > project management
PRINCE2 > project management
six sigma = green belt = black belt > continuous improvement`,
  skills: `
English | inglés | anglais | Englisch = Englischkenntnisse | inglês | inglese | Engels
Spanish = español = castellano | español | espagnol | Spanisch = Spanischkenntnisse | espanhol | spagnolo | Spaans
French = français | francés | français | Französisch = Französischkenntnisse | francês | francese | Frans
German = Deutsch | alemán | allemand | Deutschkenntnisse | alemão | tedesco | Duits
Portuguese = português | portugués | portugais | Portugiesisch | | portoghese
Italian = italiano | | italien | Italienisch
Dutch = Nederlands | neerlandés | néerlandais | Niederländisch
Chinese = Mandarin | chino | chinois | Chinesisch
Arabic | árabe | arabe | Arabisch
spreadsheet | hoja de cálculo | tableur | Tabellenkalkulation
Excel = Microsoft Excel = MS Excel > spreadsheet
pivot table = VLOOKUP = XLOOKUP = Power Query | tabla dinámica | tableau croisé dynamique = TCD | SVERWEIS = Pivot-Tabellen > Excel
Google Sheets > spreadsheet
Word = Microsoft Word = MS Word
PowerPoint = Microsoft PowerPoint
Outlook = Microsoft Outlook
Microsoft Office = MS Office = Office 365 = Microsoft 365 = M365 = O365 = Office suite | paquete Office = ofimática | pack Office = bureautique | Office-Paket | pacote Office | pacchetto Office > Word, Outlook, PowerPoint, computer skills
Google Workspace = G Suite > computer skills
computer skills = computer literacy = computer literate = IT skills | | outils informatiques | EDV = EDV-Kenntnisse = PC-Kenntnisse
ERP = enterprise resource planning | | | Warenwirtschaftssystem
SAP = S/4HANA > ERP
Microsoft Dynamics = Dynamics 365 = Navision = Business Central > ERP
KPI = key performance indicator | indicadores | indicateurs | Kennzahlen
SOP = standard operating procedure = work instruction | procedimientos normalizados = PNT | mode opératoire | Arbeitsanweisung
health and safety = HSE = EHS = H&S = WHS = OHS = occupational safety = workplace safety = safety regulations = safety procedures = safe working = toolbox talk = safety standards | prevención de riesgos = PRL = riesgos laborales = normas de seguridad | règles de sécurité = consignes de sécurité = QHSE | Arbeitssicherheit = Arbeitsschutz = Sicherheitsvorschriften | segurança do trabalho | sicurezza sul lavoro
risk assessment = RAMS = job hazard analysis = JHA = JSA = method statement | evaluación de riesgos | évaluation des risques | Gefährdungsbeurteilung > health and safety
PPE = personal protective equipment | EPI | EPI | PSA = Schutzausrüstung > health and safety
COSHH = hazardous substances = WHMIS > health and safety
training staff = staff training = trained new = training new = onboarded new = trained junior = trained team = trained employees | formación de personal = formación de nuevos | formation des nouveaux = formation du personnel | Einarbeitung = Mitarbeiterschulung
mentoring = coaching = precepting = preceptor = mentorship = preceptorship | tutoría = mentoría | tutorat | Praxisanleitung > training staff
team leadership = team management = people management = staff management = staff supervision = line management = line managed = led team = led a team = managed team = managed a team = supervised team = supervised a team = led a crew = direct reports = supervising staff = team lead | gestión de equipos = liderazgo = dirección de equipos = coordinación de equipos | encadrement = management d'équipe = gestion d'équipe = animation d'équipe | Mitarbeiterführung = Personalführung = Teamleitung = Führungserfahrung
staff scheduling = rota = roster = rostering = shift scheduling = shift planning = staff schedule = weekly schedule | cuadrantes = planificación de turnos | plannings | Dienstplan = Dienstplanung = Personaleinsatzplanung = Schichtplanung
project management = managed projects = project delivery | gestión de proyectos = dirección de proyectos | gestion de projet = conduite de projet | Projektmanagement = Projektleitung
budgeting = budget management = budget control | presupuestos | gestion budgétaire | Budgetplanung = Budgetierung
record keeping = recordkeeping = documentation = paperwork = kept records = maintain records = accurate records = logbook | registros | traçabilité | Dokumentation
scheduling = diary management = calendar management = booking appointments = booked appointments = appointment booking = appointment scheduling = scheduled appointments = diaries = calendars | gestión de agenda = gestión de citas = citas | gestion d'agenda = prise de rendez-vous = rendez-vous | Terminplanung = Terminvergabe = Terminkoordination = Terminverwaltung
negotiation | negociación | négociation | Verhandlung
troubleshooting = fault finding = fault diagnosis = debugging = diagnosed faults = diagnosing faults = traced faults = tracing faults = found faults = diagnostics | diagnóstico de averías = localización de averías = averías | dépannage = recherche de pannes = diagnostic de pannes = pannes | Fehlersuche = Störungsbehebung = Fehlerdiagnose = Störungsbeseitigung = Störungen = Fehleranalyse | avarias | ricerca guasti = guasti | storingen
root cause analysis = RCA = 8D = five whys
continuous improvement = kaizen = process improvement = Lean = lean manufacturing = 5S | mejora continua | amélioration continue | KVP = Prozessoptimierung
conflict resolution = de-escalation = de-escalated = defused = conflict management | resolución de conflictos | gestion des conflits | Deeskalation = Konfliktmanagement
compliance = regulatory compliance | cumplimiento normativo | conformité
data protection = GDPR = data privacy | RGPD = protección de datos | RGPD | DSGVO = Datenschutz
vendor management = supplier management = supplier relations | gestión de proveedores | gestion des fournisseurs | Lieferantenmanagement
supplier = vendor | proveedor | fournisseur | Lieferant
hand tools = power tools | herramientas manuales | outillage | Handwerkzeug
mathematics = math = maths | matemáticas | mathématiques | Mathematik = Mathe`,
  words: '',
};
