import type { Field } from './field';

export const INFRASTRUCTURE: Field[] = [
  {
    name: 'water and waste',
    near: ['maintenance', 'plumbing', 'science'],
    occupations: `
water treatment operator = water plant operator = water operator = water treatment technician = water process technician | operador de potabilizadora | technicien de traitement des eaux | Wassermeister = Fachkraft für Wasserversorgungstechnik
wastewater operator = wastewater treatment operator = sewage works operator = wastewater technician | operador de depuradora = operador de EDAR | agent de station d'épuration | Fachkraft für Abwassertechnik = Klärwärter
refuse collector = waste collector = garbage collector = sanitation worker = recycling operative = street sweeper | barrendero = basurero | éboueur = ripeur | Müllwerker | gari | netturbino | vuilnisman`,
    words: `water chlorine turbidity filter backwash coagulant alum sludge effluent sewer clarifier reservoir hydrant pump pH dosing recycling landfill bin | agua cloro fangos depuración residuos | eau chlore boues épuration déchets | Wasser Abwasser Schlamm Kläranlage Abfall`,
  },
  {
    name: 'energy',
    near: ['electrical', 'maintenance', 'engineering'],
    occupations: `
wind turbine technician = wind technician = turbine technician = blade technician | técnico eólico | technicien éolien | Windenergietechniker
power plant operator = power station operator = boiler operator = stationary engineer = reactor operator | operador de central = calderista | conducteur de chaufferie | Kraftwerker = Kesselwärter
energy assessor = energy auditor = energy manager = energy consultant | auditor energético | conseiller en énergie = thermicien | Energieberater`,
    words: `turbine nacelle blade rotor generator steam boiler grid substation outage megawatt MW offshore kWh | aerogeneradores turbinas calderas vapor | éoliennes turbines chaudières vapeur | Turbinen Kessel Dampf Windkraft`,
  },
  {
    name: 'mining and drilling',
    near: ['construction', 'maintenance'],
    occupations: `
miner = mine worker = quarry worker = quarry operative = shotfirer = blaster = mining technician | minero = barrenista | | Bergmann = Sprengmeister | mineiro | minatore | mijnwerker
driller = roughneck = roustabout = derrickhand = floorhand = drilling supervisor | perforista = sondista | foreur = sondeur | Bohrgeräteführer = Brunnenbauer
mining engineer = petroleum engineer = drilling engineer = mine manager | ingeniero de minas | ingénieur des mines | Bergbauingenieur`,
    words: `mine underground quarry ore blast explosives drill rig borehole shaft crusher rock wellhead casing mud | mina cantera voladuras perforación mineral | mine carrière forage explosifs minerai | Bergwerk Steinbruch Sprengung Bohrung`,
  },
  {
    name: 'railways',
    near: ['transport'],
    occupations: `
train driver = locomotive engineer = train operator = tram driver = shunter | maquinista de tren = maquinista ferroviario | conducteur de train = conducteur de tramway | Lokführer = Triebfahrzeugführer = Lokomotivführer = Straßenbahnfahrer | | macchinista | treinmachinist
train conductor = train guard = train manager = ticket inspector = station agent | interventor de tren | chef de bord | Zugbegleiter = Schaffner | | capotreno
signaller = train dispatcher = rail traffic controller | factor de circulación | aiguilleur | Fahrdienstleiter
track worker = trackman = signalling technician = signal maintainer = track inspector | montador de vía | poseur de voies | Gleisbauer`,
    words: `train rail railway railroad locomotive track signal platform carriage wagon shunting timetable | trenes vía ferroviario señales | trains voie ferroviaire rames signalisation | Züge Gleise Bahn Signale Rangieren`,
  },
  {
    name: 'seafaring',
    near: ['transport'],
    occupations: `
deckhand = able seaman = ordinary seaman = seafarer = sailor = bosun = boatswain | marinero | matelot | Matrose = Schiffsmechaniker | marinheiro | marinaio | matroos
ship captain = master mariner = skipper = chief mate = second mate = deck officer = harbour pilot = boat captain | patrón de barco = capitán de buque | capitaine de navire | Kapitän = Schiffsführer | | | schipper
marine engineer = ship engineer = marine mechanic = boat builder = shipwright | mecánico naval | mécanicien naval | Bootsbauer
stevedore = longshoreman = port operative | estibador | | Hafenarbeiter
commercial diver = diver | buzo | scaphandrier | Taucher | mergulhador | sommozzatore | duiker`,
    words: `vessel ship boat deck mooring berth harbour port anchor navigation crew ferry tug hull STCW sea underwater | buque barco cubierta puerto navegación | navire bateau pont port amarrage | Schiff Deck Hafen Bord`,
  },
  {
    name: 'aviation',
    near: ['transport'],
    occupations: `
airline pilot = first officer = commercial pilot = flight instructor = helicopter pilot = airline captain | piloto de línea aérea = piloto comercial | pilote de ligne | Verkehrspilot = Flugzeugführer
air traffic controller = flight dispatcher = flight operations officer | controlador aéreo | contrôleur aérien | Fluglotse
ramp agent = baggage handler = ground handler = aircraft fueller = airport operations officer | agente de rampa | agent de piste = bagagiste | Flugzeugabfertiger`,
    words: `aircraft flight airport runway airspace cockpit airline ATPL Boeing Airbus turnaround baggage radar takeoff | vuelos aeronaves aeropuerto pista | vols avions aéroport piste | Flüge Flugzeuge Flughafen Vorfeld`,
  },
];
