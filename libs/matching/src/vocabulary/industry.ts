import type { Field } from './field';

export const INDUSTRY: Field[] = [
  {
    name: 'metalwork',
    near: ['production', 'maintenance'],
    occupations: `
welder = welder fabricator = fitter welder | soldador | soudeur | Schweißer | soldador | saldatore | lasser > welding
fabricator = sheet metal worker = boilermaker = ironworker = plater = metalworker | calderero | chaudronnier = métallier | Metallbauer = Konstruktionsmechaniker = Schlosser | serralheiro = caldeireiro | carpentiere metallico | plaatwerker > fabrication
machinist = CNC machinist = CNC operator = CNC setter = CNC programmer = CNC turner = CNC miller = toolmaker = tool and die maker = lathe operator | tornero = fresador = operario CNC | usineur = tourneur = fraiseur = régleur | Zerspanungsmechaniker = Zerspaner = Dreher = Fräser = Werkzeugmacher | torneiro | tornitore | verspaner > machining
blacksmith = foundry worker = moulder = furnace operator = heat treatment operator | herrero = fundidor | forgeron = fondeur | Schmied = Gießereimechaniker
powder coater = industrial painter = electroplater = metal polisher | pintor industrial | peintre industriel | Pulverbeschichter = Galvaniseur
NDT technician = NDT inspector = welding inspector = weld inspector | inspector de soldadura | contrôleur CND | Werkstoffprüfer`,
    credentials: `
weld qualification = AWS D1.1 = coded welder = ASME IX = ISO 9606 = 6G = 3G | homologación de soldadura | licence de soudure | Schweißerprüfung = Schweißerschein`,
    skills: `
welding | soldadura | soudure = soudage | Schweißen | solda | saldatura | lassen
MIG = GMAW = gas metal arc welding = MAG = wire feed | hilo continuo | semi-automatique > welding
TIG = GTAW = gas tungsten arc welding = WIG > welding
SMAW = stick welding = MMA = arc welding = stick | electrodo | arc | E-Hand > welding
FCAW = flux core = flux cored > welding
fabrication | calderería | chaudronnerie | Metallbau
plasma cutting = plasma cutter = plasma table | corte por plasma | découpe plasma | Plasmaschneiden
machining | mecanizado | usinage | Zerspanung
CNC = computer numerical control | control numérico | commande numérique > machining
lathe = CNC turning | torno | tournage | Drehmaschine > machining
milling = machining centre = machining center = VMC | fresado | fraisage | Fräsen > machining
G-code = Fanuc = Heidenhain = Mazatrol = Haas = Sinumerik > CNC
CAM = Mastercam = Fusion 360
GD&T = geometric dimensioning and tolerancing
precision measurement = micrometer = calipers = vernier = CMM = gauges = measuring instruments | calibre = micrómetro = metrología | métrologie = pied à coulisse | Messmittel = Messschieber`,
    words: `steel stainless aluminium aluminum weld plate tolerance grinding jig alloy metal tooling offsets beam | acero inoxidable aluminio piezas chapa tolerancias | acier inox aluminium pièces tôle | Stahl Edelstahl Aluminium Bauteile Blech Werkstücke Toleranzen`,
  },
  {
    name: 'maintenance',
    near: ['production', 'vehicles'],
    occupations: `
maintenance technician = maintenance engineer = maintenance mechanic = millwright = industrial mechanic = mechanical fitter = maintenance fitter = multi-skilled engineer = field service technician = field service engineer | técnico de mantenimiento = electromecánico = mecánico industrial | technicien de maintenance = électromécanicien | Industriemechaniker = Instandhalter = Mechatroniker = Servicetechniker | técnico de manutenção | manutentore | onderhoudsmonteur
handyman = caretaker = maintenance worker = facilities technician = building engineer | conserje | agent de maintenance | Hausmeister = Haustechniker`,
    skills: `
preventive maintenance = preventative maintenance = planned maintenance = PPM = scheduled maintenance = routine maintenance = routine servicing = TPM | mantenimiento preventivo | maintenance préventive | Wartung = vorbeugende Instandhaltung | manutenção preventiva | manutenzione preventiva
corrective maintenance = reactive maintenance = breakdown = breakdown repair | mantenimiento correctivo | maintenance curative = maintenance corrective | Instandsetzung
hydraulics | hidráulica | hydraulique | Hydraulik
pneumatics | neumática | pneumatique | Pneumatik
CMMS = Maximo = computerized maintenance management system | GMAO | GMAO`,
    words: `conveyor pump bearing gearbox downtime motor machinery repair lubrication alignment spare valve | averías maquinaria bombas repuestos reparación | pannes machines pompes réparation convoyeurs | Maschinen Anlagen Pumpen Reparatur Instandhaltung Ersatzteile`,
  },
  {
    name: 'vehicles',
    occupations: `
mechanic = automotive technician = auto technician = vehicle technician = auto mechanic = car mechanic = motor mechanic = motor vehicle technician = automotive service technician | mecánico | mécanicien | Kfz-Mechatroniker = Kfz-Mechaniker = Automechaniker | mecânico | meccanico | automonteur
diesel mechanic = diesel technician = HGV technician = truck mechanic = fleet mechanic = heavy duty mechanic > mechanic
panel beater = auto body technician = collision technician | chapista | carrossier | Karosseriebauer | funileiro | carrozziere | autoschadehersteller
tyre fitter = tire technician = lube technician | montador de neumáticos | monteur de pneus | Reifenmonteur | borracheiro | gommista | bandenmonteur
aircraft mechanic = aircraft technician = A&P mechanic = aircraft engineer | | mécanicien aéronautique | Fluggerätmechaniker
bicycle mechanic = bike mechanic = cycle mechanic = bicycle technician | mecánico de bicicletas | mécanicien cycles | Zweiradmechaniker = Fahrradmechaniker | | | fietsenmaker
motorcycle mechanic = motorcycle technician = small engine mechanic | mecánico de motos | mécanicien moto
agricultural mechanic = plant mechanic = plant fitter = heavy equipment mechanic = forklift technician | mecánico agrícola | mécanicien agricole | Landmaschinenmechaniker
vehicle painter = paint sprayer = automotive painter = car detailer = valeter | pintor de automóviles | peintre automobile | Fahrzeuglackierer
service advisor = service writer = parts advisor | asesor de servicio | réceptionnaire après-vente | Serviceberater`,
    credentials: `
ASE = automotive service excellence
MOT tester`,
    skills: `
vehicle diagnostics = OBD = OBD-II = scan tool = fault codes = trouble codes = engine diagnostics | diagnosis | valise de diagnostic | Fahrzeugdiagnose = Diagnosegerät > troubleshooting
brakes = brake pads = rotors | frenos | freinage = freins | Bremsen
tyre = tire | ruedas | pneus | Reifen
gearbox = transmission | caja de cambios | boîte de vitesses | Getriebe`,
    words: `vehicle engine clutch suspension steering exhaust oil dealership garage car diesel timing | vehículos motor embrague taller coches | véhicules moteur embrayage garage vidange | Fahrzeuge Motor Kupplung Werkstatt Inspektion Autohaus`,
  },
  {
    name: 'production',
    near: ['warehouse', 'engineering'],
    occupations: `
production operator = machine operator = production operative = production worker = assembler = factory worker = production associate = line operator = process operator = manufacturing associate = manufacturing technician | operario de producción = operario de fábrica | opérateur de production = conducteur de ligne = agent de fabrication | Produktionsmitarbeiter = Maschinenbediener = Anlagenführer = Maschinenführer | operador de produção | operaio | productiemedewerker
production manager = production supervisor = plant manager = manufacturing manager | jefe de producción | responsable de production | Produktionsleiter = Schichtleiter | gerente de produção | responsabile di produzione | productieleider
quality inspector = quality technician = QC inspector = quality controller | técnico de calidad | contrôleur qualité = technicien qualité | Qualitätsprüfer | inspetor de qualidade | addetto controllo qualità | kwaliteitscontroleur > quality control`,
    skills: `
quality control = QC = quality inspection = quality checks | control de calidad | contrôle qualité | Qualitätskontrolle = Qualitätsprüfung
quality assurance = QA | aseguramiento de calidad | assurance qualité | Qualitätssicherung
quality management system = QMS | sistema de gestión de calidad | | Qualitätsmanagement
ISO 9001 > quality management system
ISO 13485 > quality management system
GMP = cGMP = good manufacturing practice | | BPF
SPC = statistical process control
changeover = machine setup = machine set-up | cambio de formato | changement de format = réglages | Rüsten = Umrüsten`,
    words: `production assembly factory manufacturing scrap batch packaging defect throughput OEE moulding molding | producción fábrica montaje envasado línea | production usine assemblage conditionnement ligne | Produktion Fertigung Montage Ausschuss Verpackung`,
  },
  {
    name: 'warehouse',
    near: ['transport', 'supply chain'],
    occupations: `
warehouse worker = warehouse operative = warehouse associate = warehouse assistant = warehouse operator = picker = packer = order picker = order selector = material handler = storeman = storekeeper = stock handler = fulfillment associate = shipping clerk = receiving clerk = package handler = warehouseman = dock worker | mozo de almacén = operario de almacén = almacenero = preparador de pedidos | magasinier = préparateur de commandes = manutentionnaire = agent logistique | Lagerist = Lagermitarbeiter = Lagerhelfer = Kommissionierer = Fachkraft für Lagerlogistik = Lagerarbeiter | operador de armazém = estoquista | magazziniere | magazijnmedewerker = orderpicker
forklift operator = forklift driver = FLT driver = reach truck driver = reach truck operator = lift truck operator | carretillero | cariste | Staplerfahrer = Gabelstaplerfahrer | operador de empilhadeira | carrellista = mulettista | heftruckchauffeur > warehouse worker, forklift
warehouse manager = warehouse supervisor = warehouse team leader = warehouse lead = distribution manager = warehouse shift manager | jefe de almacén = encargado de almacén = responsable de almacén | responsable d'entrepôt = chef de quai | Lagerleiter | chefe de armazém | responsabile di magazzino | magazijnchef > warehouse worker`,
    credentials: `
forklift license = forklift certification = forklift ticket = forklift operator certification = FLT license = counterbalance license = RTITB = ITSSAR | carnet de carretillero = carné de carretillero | CACES | Staplerschein = Gabelstaplerschein = Flurfördermittelschein | | patentino muletto | heftruckcertificaat > forklift`,
    skills: `
forklift = fork lift = lift truck = reach truck = counterbalance = FLT | carretilla = carretilla elevadora = montacargas | chariot élévateur = chariot | Gabelstapler = Stapler | empilhadeira | muletto = carrello elevatore | heftruck
pallet jack = pallet truck = pump truck | transpaleta | transpalette | Hubwagen = Ameise
inventory = stock control = stock management = inventory management = inventory control = stocktake = stock take = cycle count = stock count = stock levels = stock check | inventario = control de stock = gestión de stock = control de existencias | inventaire = gestion des stocks | Inventur = Bestandsführung = Lagerverwaltung = Bestandskontrolle | estoque | inventario | voorraadbeheer
order picking = picking = pick and pack = picked orders = order fulfilment = order fulfillment | preparación de pedidos | préparation de commandes | Kommissionierung = kommissionieren | separação de pedidos
goods in = goods receipt = inbound = shipping and receiving = receiving deliveries | recepción de mercancías | réception des marchandises | Wareneingang = Warenannahme
loading = unloading = loading and unloading | carga y descarga | chargement = déchargement | Beladen = Entladen = Verladung
RF scanner = handheld scanner = barcode scanner = RF gun = scan gun = hand scanner | radiofrecuencia = PDA | scannette | Handscanner
warehouse management system = WMS | SGA | | Lagerverwaltungssystem = LVS`,
    words: `warehouse pallet dock racking shipment dispatch freight trailer stock goods parcel SKU bay | almacén palés mercancía pedidos muelle | entrepôt palettes marchandises commandes quai colis | Lager Paletten Waren Versand Lkw Warenausgang | armazém paletes mercadorias | magazzino merci bancali | magazijn pallets goederen`,
  },
  {
    name: 'transport',
    near: ['supply chain'],
    occupations: `
driver | conductor = chófer | chauffeur | Fahrer | motorista | autista | chauffeur
truck driver = lorry driver = HGV driver = LGV driver = trucker = CDL driver = OTR driver = tractor trailer driver = class 1 driver = class 2 driver = owner operator = long haul driver = tanker driver = artic driver | camionero = conductor de camión = conductor de tráiler | chauffeur poids lourd = conducteur routier = chauffeur routier = chauffeur SPL = chauffeur PL = conducteur SPL | Berufskraftfahrer = Lkw-Fahrer = Kraftfahrer = Fernfahrer | caminhoneiro | camionista | vrachtwagenchauffeur > driver
delivery driver = van driver = courier = multi-drop driver | repartidor | livreur = chauffeur-livreur | Auslieferungsfahrer = Zusteller = Kurierfahrer | entregador | corriere | bezorger > driver
bus driver = coach driver = bus operator = PCV driver | conductor de autobús | conducteur de bus = conducteur de car | Busfahrer | motorista de ônibus | autista di autobus | buschauffeur > driver
taxi driver = rideshare driver | taxista | chauffeur de taxi = chauffeur VTC | Taxifahrer | taxista | tassista | taxichauffeur > driver
dispatcher = transport planner = transport manager = fleet manager | jefe de tráfico | exploitant transport | Disponent | gestor de frota | | transportplanner
driving instructor = driver trainer = driving examiner | profesor de autoescuela | moniteur d'auto-école = enseignant de la conduite | Fahrlehrer | instrutor de condução | istruttore di guida | rijinstructeur
postman = postal worker = mail carrier = letter carrier | cartero | facteur | Postbote = Briefträger | carteiro | postino = portalettere | postbezorger
removals porter = furniture mover = removal man | mozo de mudanzas | déménageur | Möbelpacker | | | verhuizer`,
    credentials: `
CDL = commercial driver license = commercial driving license = HGV license = LGV license | carnet C = permiso C | permis C = permis poids lourd | Führerschein C | | patente C > driver license
CDL-A = CDL class A = class A CDL = class A commercial driver license = class A license = C+E = HGV class 1 = category CE | carnet C+E = permiso C+E | permis CE = permis EC | Führerschein CE = Klasse CE = Klasse C/CE | | patente CE > CDL
driver CPC = driver qualification card = DQC | | FIMO = FCO | Modul 95 = Schlüsselzahl 95 = Kennziffer 95 | | CQC | code 95
hazmat = ADR = dangerous goods = hazardous materials | mercancías peligrosas | matières dangereuses | Gefahrgut
DOT medical = medical card = DOT physical`,
    skills: `
hours of service = HOS = ELD = electronic logging device = e-logs = tachograph = tacho = drivers hours = electronic logs | tacógrafo | chronotachygraphe | Lenkzeiten = Fahrtenschreiber
vehicle inspection = pre-trip = walkaround check = walk-round check = vehicle checks = DVIR | | | Abfahrtskontrolle
load securing = load securement = secured loads = strapping = tarping | estiba | arrimage | Ladungssicherung
tractor trailer = semi truck = articulated = artic = 18-wheeler = dry van = reefer = flatbed | tráiler | semi-remorque | Sattelzug`,
    words: `route miles truck haul freight trailer delivery cargo passenger depot interstate accident van | rutas camión reparto entregas kilómetros | tournées camion livraisons kilomètres | Touren Lkw Fernverkehr Nahverkehr Auslieferung Spedition`,
  },
  {
    name: 'supply chain',
    occupations: `
buyer = purchaser = procurement specialist = procurement manager = procurement officer = purchasing manager = purchasing agent = category manager = sourcing manager | comprador = técnico de compras | acheteur | Einkäufer | comprador | addetto acquisti | inkoper > procurement
logistics coordinator = logistics manager = logistics specialist = freight forwarder = shipping coordinator = import export coordinator | técnico de logística | logisticien = agent de transit | Speditionskaufmann = Logistiker
supply chain analyst = supply chain manager = demand planner = supply planner = production planner = material planner | planificador | approvisionneur | Materialdisponent
customs broker = customs agent = customs specialist = customs clerk = entry writer = trade compliance specialist | agente de aduanas | déclarant en douane | Zolldeklarant = Zollsachbearbeiter | despachante aduaneiro | doganalista | douanedeclarant > customs clearance
export agent = import agent = forwarding agent = freight agent = freight broker | transitario`,
    skills: `
procurement = purchasing = strategic sourcing | compras | achats | Einkauf = Beschaffung
purchase order = PO | orden de compra | bon de commande | Bestellungen
tendering = RFQ = RFP = RFx | licitaciones | appel d'offres | Ausschreibung
customs clearance = customs declaration = Incoterms | aduanas | douane | Zollabwicklung
MRP = material requirements planning
demand planning = demand forecasting = S&OP`,
    words: `supplier logistics freight shipment carrier spend import export sourcing savings | proveedores logística importación transporte | fournisseurs logistique transporteurs | Lieferanten Logistik Spediteure`,
  },
  {
    name: 'engineering',
    near: ['maintenance', 'construction', 'metalwork'],
    occupations: `
mechanical engineer = mechanical design engineer = design engineer | ingeniero mecánico | ingénieur mécanique | Maschinenbauingenieur = Konstrukteur | engenheiro mecânico | ingegnere meccanico | werktuigbouwkundige
electrical engineer = power systems engineer | ingeniero eléctrico | ingénieur électrique | Elektroingenieur | engenheiro eletricista | ingegnere elettrico > electrical
electronics engineer = hardware engineer | ingeniero electrónico | ingénieur électronique
civil engineer = structural engineer = highways engineer = site engineer | ingeniero civil = ingeniero de caminos | ingénieur génie civil = ingénieur structure | Bauingenieur = Tragwerksplaner | engenheiro civil | ingegnere civile | civiel ingenieur
process engineer = manufacturing engineer = industrial engineer = production engineer = chemical engineer | ingeniero de procesos | ingénieur procédés = ingénieur méthodes | Prozessingenieur
quality engineer | ingeniero de calidad | ingénieur qualité | Qualitätsingenieur
controls engineer = automation engineer | ingeniero de automatización | automaticien | Automatisierungstechniker > PLC
drafter = draughtsman = draftsman = CAD technician = CAD designer | delineante | dessinateur = projeteur | technischer Zeichner = Bauzeichner | desenhista | disegnatore | tekenaar > CAD
land surveyor | topógrafo | géomètre | Vermesser | topógrafo | geometra = topografo | landmeter`,
    credentials: `
professional engineer = PE license = CEng = chartered engineer = P.Eng`,
    skills: `
CAD = computer aided design | | CAO = DAO
AutoCAD > CAD
SolidWorks > CAD
CATIA > CAD
Creo > CAD
Civil 3D > AutoCAD
BIM = building information modelling
Revit > BIM, CAD
FEA = finite element analysis = ANSYS = Abaqus = FEM | elementos finitos | éléments finis
FMEA = DFMEA = PFMEA | AMFE | AMDEC
DFM = design for manufacture = design for manufacturing
PCB = printed circuit board = Altium
GIS = ArcGIS = QGIS = geographic information system | SIG | SIG`,
    words: `prototype calculation specification simulation tolerance structural thermal bridge stormwater component | cálculo prototipos estructuras | calculs conception prototypes dimensionnement | Konstruktion Berechnung Prototypen Auslegung`,
  },
];
