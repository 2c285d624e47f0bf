import type { Field } from './field';

export const OFFICE: Field[] = [
  {
    name: 'administration',
    near: ['accounting', 'people', 'law'],
    occupations: `
administrative assistant = admin assistant = office assistant = office administrator = secretary = office clerk = administrative officer = office coordinator = administrative coordinator = clerical assistant = data entry clerk | administrativo = auxiliar administrativo = secretario | assistant administratif = secrétaire = agent administratif | Bürokaufmann = Sekretär = Sachbearbeiter = Kaufmann für Büromanagement = Teamassistent = Bürokraft | assistente administrativo | impiegato amministrativo = segretario | administratief medewerker
executive assistant = personal assistant = EA = executive secretary | secretario de dirección = asistente de dirección | assistant de direction | Assistenz der Geschäftsführung = Vorstandsassistent > administrative assistant
office manager = practice manager > administrative assistant
medical secretary = medical receptionist = patient access representative = patient service representative | | secrétaire médical > administrative assistant, receptionist
receptionist = front desk | recepcionista | réceptionniste = hôte d'accueil = hôtesse d'accueil = standardiste | Empfangsmitarbeiter | recepcionista | addetto reception | receptioniste`,
    skills: `
data entry = keyed = entered data = typing | grabación de datos = introducción de datos | saisie | Datenerfassung = Dateneingabe = Datenpflege
minute taking = meeting minutes = took minutes = taking minutes = minuted | actas | comptes rendus | Protokollführung = Protokolle
travel arrangements = travel booking = booked travel = itineraries = travel coordination = booked flights = arranged travel | gestión de viajes | déplacements | Reiseplanung = Reiseorganisation
expense reports = expenses = expense claims = Concur | notas de gastos | notes de frais | Reisekostenabrechnung
filing = document management = records management = archiving | archivo | classement = archivage | Ablage
telephone = phone calls = answered phones = answering calls = answered calls = multi-line phone | atención telefónica = centralita | standard téléphonique = accueil téléphonique | Telefonzentrale
correspondence = inbox = mailbox | correspondencia | courrier | Korrespondenz = Schriftverkehr`,
    words: `diary calendar visitor supplies clerical appointment letters agenda reception stationery board | agenda documentación trámites facturas | agenda dossiers accueil | Termine Büro Post Empfang`,
  },
  {
    name: 'accounting',
    near: ['finance'],
    occupations: `
accountant = staff accountant = management accountant = financial accountant = general ledger accountant | contable = contador | comptable | Buchhalter = Finanzbuchhalter = Bilanzbuchhalter | contabilista = contador | contabile = ragioniere = commercialista > accounting
financial controller = controller = comptroller = accounting manager = finance manager | jefe de contabilidad = director financiero | chef comptable = responsable comptable | Leiter Rechnungswesen > accountant
bookkeeper = accounts assistant = accounting clerk = accounts clerk = accounting assistant = finance assistant = accounting technician | auxiliar contable = administrativo contable | aide-comptable = assistant comptable | Steuerfachangestellte | | | boekhouder > bookkeeping
accounts payable clerk = accounts payable specialist = purchase ledger clerk = AP clerk = AP specialist | | comptable fournisseurs | Kreditorenbuchhalter > bookkeeper, accounts payable
credit controller = accounts receivable clerk = accounts receivable specialist = billing specialist = collections specialist | | comptable clients | Debitorenbuchhalter > bookkeeper, accounts receivable
auditor = audit associate = audit senior = audit manager | auditor | auditeur = commissaire aux comptes | Wirtschaftsprüfer | | revisore > audit, accounting
payroll specialist = payroll administrator = payroll clerk = payroll officer = payroll manager = payroll coordinator | técnico de nóminas | gestionnaire de paie | Lohnbuchhalter = Entgeltabrechner | analista de folha de pagamento | addetto paghe | salarisadministrateur > payroll`,
    credentials: `
CPA = certified public accountant > accounting
chartered accountant = ACA = ACCA = CIMA = ICAEW = qualified accountant | | expert-comptable = DSCG | Steuerberater > accounting
AAT > bookkeeping`,
    skills: `
accounting | contabilidad | comptabilité | Buchhaltung = Rechnungswesen = Finanzbuchhaltung = Buchführung | contabilidade | contabilità | boekhouding
bookkeeping = book keeping = kept the books > accounting
accounts payable = AP = payables = A/P = purchase ledger = supplier invoices = vendor invoices = payment runs = vendor bills = supplier payments | cuentas a pagar = facturas de proveedores | comptabilité fournisseurs = factures fournisseurs | Kreditoren = Kreditorenbuchhaltung = Eingangsrechnungen
accounts receivable = AR = receivables = A/R = sales ledger = credit control = debtors = customer invoices | cuentas a cobrar = cobros | comptabilité clients = recouvrement | Debitoren = Debitorenbuchhaltung = Mahnwesen
invoicing = billing | facturación | facturation | Rechnungsstellung = Fakturierung
general ledger = GL = G/L = nominal ledger = trial balance | libro mayor | grand livre = comptabilité générale | Hauptbuch = Sachkonten
journal entries = journals = accruals = prepayments | asientos = asientos contables | écritures = saisie comptable | Buchungen = Kontierung = Rückstellungen > general ledger
reconciliation = account reconciliation = bank reconciliation = balance sheet reconciliation = bank recs | conciliación = conciliación bancaria | rapprochement bancaire = rapprochements = lettrage | Kontenabstimmung = Kontenklärung
month end close = monthly close = month end = period end close = financial close = closed the books = close the books = year end close = quarter end | cierre mensual = cierre contable = cierres | clôture mensuelle = clôtures | Monatsabschluss = Monatsabschlüsse
financial statement = financial reporting = statutory accounts = annual accounts = management accounts = balance sheet | estados financieros = cuentas anuales | états financiers = bilan = liasse fiscale | Jahresabschluss = Jahresabschlüsse = Bilanz
profit and loss = P&L = income statement | cuenta de resultados | compte de résultat | GuV
GAAP = generally accepted accounting principles = US GAAP | PGC | | HGB
IFRS = international financial reporting standards | NIIF
tax = taxation = tax return | impuestos = fiscalidad | fiscalité = déclarations fiscales | Steuererklärungen
VAT = sales tax = GST = value added tax | IVA | TVA | Umsatzsteuer = Umsatzsteuervoranmeldung = UStVA | | | btw > tax
audit | auditoría | | Wirtschaftsprüfung
internal controls = SOX = Sarbanes-Oxley | control interno | contrôle interne
payroll = pay runs = payslips = PAYE | nóminas | paie = bulletins de salaire | Lohnabrechnung = Gehaltsabrechnung = Entgeltabrechnung = Lohnbuchhaltung
fixed assets = depreciation | inmovilizado = amortizaciones | immobilisations | Anlagenbuchhaltung
accounting software = accounting system = accounting package | software contable | logiciel comptable | Buchhaltungssoftware
QuickBooks = quick books = QBO > accounting software
Xero > accounting software
Sage = Sage 50 = Sage Intacct = ContaPlus > accounting software
DATEV > accounting software
NetSuite > ERP, accounting software`,
    words: `ledger invoice accrual reconcile auditor bank payment balance entity variance intercompany fiscal | facturas contable bancos balances impuestos | factures comptable bancaire déclarations | Rechnungen Konten Zahlungsverkehr Abschlüsse Mandanten`,
  },
  {
    name: 'finance',
    near: ['data'],
    occupations: `
financial analyst = finance analyst = FP&A analyst = FP&A manager = finance business partner = investment analyst | analista financiero | analyste financier = contrôleur de gestion | Finanzanalyst = Controller
bank teller = teller = personal banker = bank clerk | gestor de banca | conseiller bancaire = guichetier | Bankkaufmann = Bankberater | bancário | impiegato di banca | bankmedewerker
loan officer = mortgage advisor = mortgage broker = credit analyst | asesor hipotecario | courtier en crédit | Kreditsachbearbeiter | analista de crédito | mediatore creditizio | hypotheekadviseur
financial advisor = financial adviser = financial planner = wealth manager | asesor financiero | conseiller financier | Finanzberater
underwriter = claims adjuster = claims handler = insurance agent = insurance broker = claims examiner | tramitador de siniestros | gestionnaire de sinistres | Versicherungskaufmann | corretor de seguros | agente assicurativo | verzekeringsadviseur
compliance officer = compliance analyst = AML analyst = risk analyst
actuary
loss adjuster = claims assessor = motor damage assessor = insurance assessor | perito de seguros | expert en assurance | Schadenregulierer = Kfz-Sachverständiger
pensions administrator = fund accountant = fund administrator = treasury analyst = stockbroker`,
    credentials: `
CFA = chartered financial analyst`,
    skills: `
FP&A = financial planning and analysis | control de gestión | contrôle de gestion | Controlling
financial modelling = financial modeling = DCF = three-statement model | modelización financiera | modélisation financière
forecasting = projections | previsiones | prévisions | Prognosen
variance analysis = budget versus actual = budget vs actual = variances | desviaciones | analyse des écarts | Abweichungsanalyse
AML = anti-money laundering = KYC = know your customer | blanqueo de capitales | LCB-FT | Geldwäsche
cash flow = treasury | tesorería | trésorerie | Liquidität`,
    words: `loan credit investment portfolio valuation mortgage insurance premium deposit equity forecast capital | préstamos crédito inversión seguros | crédit placements assurance épargne | Kredite Anlagen Versicherungen Wertpapiere`,
  },
  {
    name: 'people',
    occupations: `
HR manager = human resources manager = HR generalist = human resources generalist = HR advisor = HR business partner = HRBP = HR officer = people partner = HR specialist = HR director = people operations manager | técnico de recursos humanos = técnico de RRHH = responsable de RRHH | responsable RH = chargé RH = responsable ressources humaines | Personalreferent = Personalleiter | analista de recursos humanos | responsabile risorse umane | personeelsadviseur > human resources
HR assistant = HR coordinator = HR administrator | | assistant RH | Personalsachbearbeiter > human resources
recruiter = talent acquisition specialist = talent acquisition partner = recruitment consultant = sourcer = talent partner | técnico de selección = reclutador | chargé de recrutement = recruteur | Personalberater | recrutador | selezionatore | intercedent > recruiting`,
    credentials: `
HR certification = SHRM-CP = SHRM-SCP = SHRM = PHR = SPHR = CIPD`,
    skills: `
human resources = HR | recursos humanos = RRHH | ressources humaines = RH | Personalwesen
recruiting = talent acquisition = recruitment | selección de personal = reclutamiento | recrutement | Personalbeschaffung = Bewerbermanagement
onboarding = induction = new hire orientation | acogida | intégration
employee relations = grievance = disciplinary = workplace investigations | relaciones laborales | relations sociales | Betriebsrat
employment law = labor law = labour law = FMLA = FLSA = TUPE | derecho laboral = legislación laboral | droit du travail = droit social | Arbeitsrecht
performance management = appraisal = performance review | evaluación del desempeño | entretiens annuels | Mitarbeitergespräche
benefits administration = open enrollment = compensation and benefits
HRIS = HR system | | SIRH
Workday > HRIS
BambooHR = SuccessFactors = Personio = UKG > HRIS
applicant tracking system = ATS = Greenhouse = iCIMS = Taleo`,
    words: `employee hires interview absence headcount turnover redundancy workforce policy engagement | empleados contratos plantilla entrevistas | salariés contrats entretiens collaborateurs | Arbeitsverträge Zeugnisse Bewerber Führungskräfte`,
  },
  {
    name: 'sales',
    near: ['marketing'],
    occupations: `
sales representative = account executive = sales rep = salesperson = salesman = sales executive = business development manager = territory manager = sales consultant = field sales = outside sales = inside sales = sales agent | comercial = representante de ventas = ejecutivo de ventas = ejecutivo de cuentas = vendedor | commercial = attaché commercial = technico-commercial = ingénieur commercial | Vertriebsmitarbeiter = Außendienstmitarbeiter = Vertriebler = Gebietsverkaufsleiter | representante comercial | agente di commercio | vertegenwoordiger > sales
account manager = key account manager = client manager | gestor de cuentas | responsable grands comptes > sales representative
sales development representative = SDR = BDR = business development representative = telemarketer = telesales > sales, prospecting
sales manager = sales director = head of sales | jefe de ventas = director comercial | directeur commercial = chef des ventes | Vertriebsleiter > sales representative
sales engineer = solutions engineer = presales consultant > sales
real estate agent = estate agent = realtor = letting agent = leasing agent = leasing consultant = property manager | agente inmobiliario | agent immobilier = négociateur immobilier | Immobilienmakler | corretor de imóveis | agente immobiliare | makelaar`,
    skills: `
sales | ventas | vente | Vertrieb = Verkauf | vendas | vendita | verkoop
prospecting = cold calling = lead generation = outbound = new business = cold outreach = new logos = self-sourced | prospección = captación de clientes = puerta fría | prospection | Neukundenakquise = Akquise = Kaltakquise = Neukundengewinnung
sales targets = quota = sales goals = revenue targets | objetivos de venta = objetivos comerciales | objectifs commerciaux = objectifs de vente | Umsatzziele
account management = client relationship = renewals = book of business | cartera de clientes = fidelización | portefeuille clients = fidélisation | Bestandskunden
closing deals = closed deals = closed won = full cycle sales = sales cycle | cierre de ventas
CRM = customer relationship management
Salesforce = SFDC > CRM
HubSpot > CRM
Pipedrive = Zoho > CRM
B2B = business to business
SaaS = software as a service`,
    words: `deal pipeline revenue territory prospect demo ARR proposal commission quota | ventas cartera visitas facturación ofertas | chiffre devis prospects secteur | Umsatz Angebote Neukunden Außendienst`,
  },
  {
    name: 'marketing',
    near: ['design'],
    occupations: `
marketing manager = marketing specialist = marketing executive = marketing coordinator = marketer = brand manager = marketing officer = growth manager = marketing lead = SEO specialist = PPC specialist | técnico de marketing = responsable de marketing | chargé de marketing = responsable marketing | Marketingreferent = Marketingmanager > marketing
social media manager = community manager = social media coordinator > social media, marketing
copywriter = content writer = content manager = content strategist | redactor | rédacteur | Texter > copywriting
communications officer = communications manager = PR manager = press officer | responsable de comunicación | chargé de communication | Pressesprecher
journalist = reporter = editor | periodista | journaliste | Redakteur | jornalista | giornalista | redacteur
translator = interpreter | traductor | traducteur | Übersetzer = Dolmetscher | tradutor | traduttore | vertaler = tolk
fundraiser = fundraising manager = grant writer | captador de fondos | collecteur de fonds | | captador de recursos | | fondsenwerver
technical writer = technical author = documentation specialist | redactor técnico | rédacteur technique | Technischer Redakteur
proofreader = copy editor = subeditor | corrector de textos | correcteur | Lektor = Korrektor
market researcher = market research analyst | investigador de mercados | chargé d'études marketing | Marktforscher`,
    skills: `
marketing | mercadotecnia
digital marketing = online marketing = performance marketing | marketing digital | marketing digital = webmarketing > marketing
SEO = search engine optimization = organic search = organic traffic = keyword research | posicionamiento web | référencement naturel | Suchmaschinenoptimierung > digital marketing
PPC = pay per click = paid search = SEM = SEA = paid media > digital marketing
Google Ads = AdWords > PPC
paid social = Meta Ads = Facebook Ads = LinkedIn Ads > digital marketing, social media
social media = Instagram = TikTok = Facebook | redes sociales = RRSS | réseaux sociaux | soziale Medien
email marketing = newsletter = email campaigns = Mailchimp = Klaviyo = Marketo = marketing automation | | emailing > digital marketing
web analytics | analítica web
Google Analytics = GA4 > web analytics
copywriting = content creation = content marketing = blog posts = wrote copy | redacción de contenidos | rédaction web = création de contenu
CMS = content management system
WordPress > CMS
A/B testing = split testing = AB testing = experimentation
public relations = PR = press release = media relations | relaciones públicas | relations presse | Pressearbeit = Öffentlichkeitsarbeit`,
    words: `campaign brand audience conversion traffic content followers advertising funnel ROAS launch | campañas marca contenidos publicidad | campagnes marque contenus notoriété | Kampagnen Marke Inhalte Reichweite`,
  },
  {
    name: 'design',
    occupations: `
graphic designer = visual designer = brand designer = art director = artworker = illustrator | diseñador gráfico | graphiste = directeur artistique | Grafikdesigner = Mediengestalter = Grafiker | designer gráfico | grafico | grafisch ontwerper
UX designer = product designer = UI designer = interaction designer = UX/UI designer = UI/UX designer = user experience designer = UX researcher | diseñador UX > user experience
interior designer | interiorista | architecte d'intérieur | Innenarchitekt
photographer = videographer = video editor | fotógrafo | photographe = monteur vidéo | Fotograf | fotógrafo | fotografo | fotograaf
animator = motion designer = 3D artist = VFX artist = game artist | animador 3D | animateur 3D`,
    skills: `
Adobe Creative Suite = Adobe Creative Cloud = Adobe CC = Adobe suite | | suite Adobe
Photoshop = Adobe Photoshop > Adobe Creative Suite
InDesign = Adobe InDesign > Adobe Creative Suite
Adobe Illustrator > Adobe Creative Suite
user experience = UX
user interface = UI
wireframe = mockup = prototyping | | maquettes
user research = usability testing = user interviews = user testing
branding = brand identity = visual identity = logo | identidad corporativa | identité visuelle | Corporate Design`,
    words: `typography layout print artwork Figma visual illustration packaging brochure animation | maquetación tipografía carteles | typographie affiches visuels | Layout Typografie Druck Gestaltung`,
  },
  {
    name: 'law',
    occupations: `
lawyer = attorney = solicitor = barrister = legal counsel = general counsel | abogado | avocat = juriste | Rechtsanwalt = Jurist = Syndikus | advogado | avvocato | advocaat
paralegal = legal assistant = legal executive = law clerk = legal secretary | asistente legal | assistant juridique | Rechtsanwaltsfachangestellte
notary = notary public = conveyancer = title examiner = escrow officer | notario | notaire = clerc de notaire | Notar = Notarfachangestellter | tabelião | notaio | notaris
court clerk = court reporter = court usher = bailiff | secretario judicial | greffier = huissier | Gerichtsvollzieher = Justizfachangestellter`,
    credentials: `
bar admission = admitted to the bar = state bar = practising certificate`,
    skills: `
litigation = pleadings = lawsuits = dispute resolution | litigios = procesal | contentieux | Prozessführung
legal research = Westlaw = LexisNexis = Lexis = case law | jurisprudencia | recherches juridiques
contract drafting = drafted contracts = contract review = drafted agreements | redacción de contratos | rédaction de contrats | Vertragsgestaltung
discovery = e-discovery = ediscovery = document review = interrogatories = Relativity
court filing = e-filing = ECF = PACER = filed motions = docketing`,
    words: `court legal trial deposition motion subpoena statute counsel hearing exhibit settlement brief | juzgado demandas jurídico escritos | tribunal juridique actes audiences | Gericht Schriftsätze Mandanten Fristen Kanzlei`,
  },
];
