import type { Field } from './field';

export const BUILDING: Field[] = [
  {
    name: 'electrical',
    near: ['maintenance', 'plumbing', 'construction'],
    occupations: `
electrician = wireman = electrical fitter = electrical installer = electrical technician = electrical mechanic = sparky | electricista = instalador eléctrico = técnico electricista | électricien = électrotechnicien | Elektriker = Elektroniker = Elektroinstallateur = Elektromonteur = Elektrofachkraft | eletricista | elettricista | elektricien = elektromonteur > electrical
lineman = lineworker = cable jointer | liniero | monteur de lignes | Freileitungsmonteur > electrical
solar installer = PV installer | instalador fotovoltaico | installateur photovoltaïque | Solarteur | instalador solar | installatore fotovoltaico | zonnepanelenmonteur > solar, electrical
low voltage technician = cable technician = alarm technician = alarm installer = telecoms engineer = cable installer
lift engineer = elevator mechanic = elevator technician = lift mechanic = lift technician = escalator technician | ascensorista = técnico de ascensores | ascensoriste = technicien ascenseur | Aufzugsmonteur = Aufzugstechniker | técnico de elevadores | ascensorista | liftmonteur
fibre technician = fiber technician = fibre splicer = fiber optic technician = broadband technician = telecommunications technician | técnico de fibra óptica | technicien fibre optique | Glasfasermonteur
appliance technician = appliance repair technician = appliance engineer = electronics technician = phone repair technician | técnico de electrodomésticos | dépanneur électroménager | Hausgerätetechniker
instrument technician = instrumentation technician = calibration technician = biomedical equipment technician | instrumentista | instrumentiste | Messtechniker = Medizintechniker`,
    credentials: `
journeyman = journeyperson = journey level = Red Seal | | | Geselle = Gesellenbrief
master electrician | | | Elektromeister > journeyman, electrician
18th edition = BS 7671 = BS7671 = IET wiring regulations > electrical code
2391 > electrical testing
ECS card = ECS gold card = JIB card = JIB gold card
electrical authorisation | carnet de instalador | habilitation électrique = B1V = B2V | Schaltberechtigung | NR-10 = NR10`,
    skills: `
electrical | eléctrico = electricidad | électrique = électricité | Elektrotechnik = elektrisch | elétrica | elettrico
electrical code = wiring regulations | REBT | NF C 15-100 | VDE | | | NEN 1010
NEC = national electrical code = national electric code = NFPA 70 > electrical code
wiring = rewire = pulled wire = pulled cable = cabling = cable pulling = terminations = ran cable = branch circuits | cableado | câblage = tirage de câbles | Verdrahtung = Verkabelung = Elektroinstallation | cabeamento | cablaggio | bekabeling
conduit = EMT conduit = trunking = containment = cable tray = raceway = conduit bending = bent pipe = bending conduit | canalizaciones | chemin de câbles | Kabeltrassen
switchgear = switchboard = distribution board = consumer unit = panelboard = electrical panel = breaker panel = fuse board = load center | cuadros eléctricos | tableau électrique = armoire électrique = TGBT | Schaltschrank = Schaltschränke = Schaltanlagen = Unterverteilung | quadros elétricos | quadri elettrici
motor control = MCC = motor starter = contactor | control de motores | | Motorsteuerung
three phase = 3 phase = 480V = 415V = 400V | trifásico | triphasé | Drehstrom
electrical testing = inspection and testing = testing and inspection = EICR = insulation resistance = megger = periodic inspection | | | DGUV V3 = E-Check
PLC = programmable logic controller = ladder logic | autómatas = autómatas programables | automates = automate programmable | SPS = Steuerungstechnik
Allen Bradley = ControlLogix = CompactLogix = RSLogix = Studio 5000 > PLC
Siemens S7 = TIA Portal = S7 = Simatic = Step 7 > PLC
SCADA = HMI
VFD = variable frequency drive = variable speed drive = VSD = inverter drive | variadores | variateurs | Frequenzumrichter
lockout tagout = LOTO = lock out tag out = safe isolation = lockout = locked out | | consignation | Freischalten > health and safety
solar = photovoltaic = PV | fotovoltaica | photovoltaïque | Photovoltaik`,
    words: `circuit voltage volt panel cable wire lighting breaker transformer socket receptacle feeder relay grounding earthing amp kV motor generator | tensión cable alumbrado luminarias circuitos cuadros instalaciones | tension câbles éclairage disjoncteurs raccordement courants | Kabel Leitungen Beleuchtung Spannung Steckdosen Schaltpläne Anlagen Messungen`,
  },
  {
    name: 'plumbing',
    near: ['construction', 'maintenance'],
    occupations: `
plumber = plumbing engineer = plumbing technician | fontanero = plomero | plombier = installateur sanitaire | Klempner = Anlagenmechaniker = Sanitärinstallateur = Gas- und Wasserinstallateur | encanador = canalizador | idraulico | loodgieter > plumbing
pipefitter = pipe fitter = steamfitter | tubero | tuyauteur | Rohrleitungsbauer | tubista | tubista | pijpfitter > pipework
heating engineer = gas engineer = gas fitter = boiler engineer | calefactor | chauffagiste | Heizungsbauer = Heizungsmonteur | gasista | caldaista = termoidraulico | cv-monteur > boiler
HVAC technician = HVAC mechanic = HVAC installer = HVAC service technician = refrigeration technician = refrigeration engineer = refrigeration mechanic = air conditioning engineer = air conditioning technician | frigorista = técnico de climatización | frigoriste = technicien CVC | Kältetechniker = Kältemechatroniker | técnico de refrigeração | frigorista | koelmonteur > HVAC
sprinkler fitter = drainage engineer = drain technician = pipelayer | pocero | canalisateur
pool technician = pool service technician = pool cleaner | técnico de piscinas | pisciniste
chimney sweep = stove installer | deshollinador | ramoneur | Schornsteinfeger | | spazzacamino | schoorsteenveger`,
    credentials: `
master plumber > journeyman, plumber
EPA 608 = EPA section 608 = EPA universal = F-Gas | gases fluorados | fluides frigorigènes | Kälteschein
Gas Safe = CCN1
NATE`,
    skills: `
plumbing | fontanería = plomería | plomberie | Sanitär = SHK
pipework = piping = PEX = copper pipe = repipe | tuberías | tuyauterie | Rohrleitungen
drainage = drain cleaning = sewer = DWV = drains | saneamiento = desagües | évacuations | Abwasser
boiler = furnace = central heating = heating system | calderas = calefacción | chaudière = chauffage | Heizung = Heizungsanlagen
water heater = hot water cylinder = tankless | calentadores = termos | chauffe-eau
HVAC = heating ventilation and air conditioning = air conditioning = rooftop unit = RTU = air handler = AHU = split system = mini-split = HVACR | climatización = aire acondicionado | climatisation = CVC | Klimatechnik = Klimaanlagen
heat pump | bomba de calor = aerotermia | pompe à chaleur | Wärmepumpe > HVAC
refrigeration = chiller = refrigerant = walk-in cooler | refrigeración = frío industrial | froid | Kältetechnik
brazing = soldering = sweated | | brasage | Löten`,
    words: `pipe leak valve fixture toilet faucet tap radiator duct compressor thermostat condenser coil bathroom gas backflow | fugas grifería radiadores sanitarios gas | fuites sanitaires radiateurs robinetterie gaz | Rohre Bäder Heizkörper Armaturen Lüftung`,
  },
  {
    name: 'construction',
    near: ['metalwork', 'land'],
    occupations: `
carpenter = joiner = cabinet maker = cabinetmaker = framer = woodworker = shopfitter | carpintero = ebanista | menuisier = charpentier = ébéniste | Tischler = Schreiner = Zimmerer = Zimmermann | carpinteiro = marceneiro | falegname | timmerman > carpentry
bricklayer = mason = stonemason | albañil | maçon | Maurer | pedreiro | muratore | metselaar > masonry
painter = decorator | pintor | peintre | Maler = Lackierer | pintor | imbianchino | schilder
roofer | techador | couvreur | Dachdecker | telhadista | lattoniere | dakdekker
plasterer = drywaller = dryliner | yesero | plaquiste = plâtrier | Trockenbauer = Stuckateur | gesseiro | intonacatore = cartongessista | stukadoor
tiler = floor layer = flooring installer | alicatador | carreleur | Fliesenleger | azulejista | piastrellista | tegelzetter
scaffolder | andamiero | échafaudeur | Gerüstbauer | montador de andaimes | ponteggiatore | steigerbouwer
construction labourer = construction laborer = construction worker = labourer = laborer = groundworker | peón | manœuvre | Bauhelfer = Bauarbeiter | servente de obras | manovale | bouwvakker
plant operator = heavy equipment operator = excavator operator = excavator driver = digger driver | maquinista | conducteur d'engins | Baumaschinenführer = Baggerfahrer = Baugeräteführer | operador de escavadeira | escavatorista | graafmachinist
crane operator = crane driver | gruista | grutier | Kranführer = Kranfahrer | operador de guindaste | gruista | kraanmachinist > plant operator
site manager = construction manager = construction superintendent = site supervisor = site agent = construction project manager = site foreman = general foreman | jefe de obra = encargado de obra | conducteur de travaux = chef de chantier | Bauleiter = Polier | mestre de obras | capocantiere | uitvoerder
quantity surveyor = cost estimator = construction estimator | | métreur = économiste de la construction | Kalkulator > estimating
glazier = window fitter = window installer = glass installer = curtain wall installer | cristalero = vidriero | vitrier = miroitier | Glaser = Fensterbauer | vidraceiro | vetraio | glaszetter
concrete finisher = concreter = steel fixer = formworker = shuttering carpenter | encofrador = ferrallista | coffreur = ferrailleur | Betonbauer
road worker = paver = asphalt worker = highways operative | peón de carreteras | ouvrier VRD | Straßenbauer = Pflasterer | | | stratenmaker
insulation installer = lagger = demolition worker = asbestos remover = fencer = fence installer | | calorifugeur = désamianteur | Isolierer
rigger = slinger = steel erector = rope access technician | | cordiste | Industriekletterer`,
    credentials: `
CSCS = white card | TPC
SMSTS > SSSTS
SSSTS
IPAF = aerial lift = MEWP = scissor lift | plataformas elevadoras | nacelle | Hubarbeitsbühne`,
    skills: `
carpentry = joinery = woodwork | carpintería | menuiserie | Tischlerei = Holzbearbeitung
framing = first fix = stud walls = rough carpentry > carpentry
finish carpentry = second fix = millwork = skirting = baseboard = crown molding = architrave > carpentry
cabinet making = cabinetry = cabinets = kitchen fitting | muebles a medida | agencement | Möbelbau > carpentry
masonry = brickwork = blockwork = bricklaying | albañilería | maçonnerie | Mauerwerk
formwork = shuttering | encofrado | coffrage | Schalung
drywall = plasterboard = sheetrock | pladur | placo | Trockenbau
blueprint = blueprint reading = schematic = drawings = construction drawing = technical drawing = electrical drawing = engineering drawing = wiring diagram = read prints = reading prints = from prints = shop drawings = one-line diagram = read plans | planos = interpretación de planos = lectura de planos = esquemas | lecture de plans = schémas | Zeichnungen = technische Zeichnungen = Schaltpläne = Schaltplan = Baupläne | leitura de projetos | disegno tecnico = schemi | tekeningen
estimating = takeoff = cost estimate = bill of quantities | mediciones | chiffrage = métrés | Kalkulation = Aufmaß
building code = building regulations | CTE | DTU | VOB
subcontractor = subs = sub-contractor | subcontratas | sous-traitants | Nachunternehmer = Subunternehmer`,
    words: `construction timber concrete roof wall floor door stair renovation remodel scaffold excavation foundation lumber trim contractor refurbishment housing brick | obra reformas hormigón madera muros viviendas | chantier béton bois rénovation murs pose | Baustelle Beton Holz Neubau Sanierung Montage Fenster Türen`,
  },
  {
    name: 'land',
    near: ['cleaning'],
    occupations: `
gardener = landscaper = groundskeeper = groundsman = horticulturist = greenkeeper = landscape technician | jardinero | jardinier = paysagiste | Gärtner = Landschaftsgärtner | jardineiro | giardiniere | hovenier
arborist = tree surgeon | podador | élagueur | Baumpfleger | podador | arboricoltore | boomverzorger
farm worker = farmhand = farmer = farm manager = herdsman = ranch hand | agricultor = peón agrícola | agriculteur = ouvrier agricole | Landwirt | agricultor = trabalhador rural | agricoltore = bracciante | landbouwer
florist = floral designer | florista | fleuriste | Floristin | florista | fiorista = fioraio | bloemist
agronomist = crop advisor = crop consultant = grower = nursery grower | ingeniero agrónomo = agrónomo | agronome = maraîcher | Agraringenieur | agrônomo | agronomo
tractor driver = tractor operator = combine operator = fruit picker | tractorista | tractoriste | Traktorist`,
    skills: `
irrigation = sprinkler | riego | arrosage | Bewässerung
pruning = hedge trimming = hedge cutting | poda | élagage | Gehölzschnitt
pesticide = herbicide = crop spraying | fitosanitarios | phytosanitaires | Pflanzenschutz`,
    words: `lawn mowing garden tree hedge turf soil crop harvest tractor livestock cattle flower weed shrub | jardines césped cultivos cosecha ganado | jardins tonte cultures récolte plantations | Garten Rasen Pflanzen Ernte Bäume`,
  },
];
