import type { Field } from './field';

export const SERVICE: Field[] = [
  {
    name: 'kitchen',
    near: ['restaurant'],
    occupations: `
cook = chef = line cook = prep cook = chef de partie = CDP = grill cook | cocinero = jefe de partida | cuisinier | Koch = Köchin = Beikoch | cozinheiro | cuoco | kok > cooking
head chef = executive chef = kitchen manager = chef de cuisine | jefe de cocina | chef cuisinier | Küchenchef = Küchenleiter | chefe de cozinha | capo cuoco | chef-kok > sous chef
sous chef | segundo de cocina | second de cuisine | Souschef > cook
baker = pastry chef = pastry cook = confectioner | panadero = pastelero | boulanger = pâtissier | Bäcker = Konditor | padeiro | panettiere = pasticcere | bakker > baking
butcher = meat cutter | carnicero | boucher | Metzger = Fleischer | açougueiro | macellaio | slager
kitchen porter = dishwasher = kitchen assistant = kitchen hand = catering assistant = kitchen helper | ayudante de cocina = friegaplatos | plongeur = aide de cuisine | Küchenhilfe = Spüler | auxiliar de cozinha | lavapiatti | afwasser = keukenhulp`,
    credentials: `
food handler = ServSafe = food hygiene certificate = food safety certification = food protection manager = level 2 food hygiene = level 3 food hygiene = level 2 food safety = level 3 food safety | manipulador de alimentos = manipulación de alimentos | | Gesundheitszeugnis = Infektionsschutzbelehrung > food safety`,
    skills: `
cooking = food preparation = food prep = mise en place = culinary = cookery | cocina = elaboración de platos | cuisine | Zubereitung = Kochen
baking = pastry = patisserie | repostería = pastelería = panadería | pâtisserie = boulangerie | Backwaren
food safety = food hygiene = health inspection = hygiene rating = EHO = temperature logs = sanitation | seguridad alimentaria = higiene alimentaria | hygiène alimentaire = normes d'hygiène | Lebensmittelhygiene = Hygienevorschriften
HACCP | APPCC > food safety
allergen = dietary requirements = special diets | alérgenos | allergènes | Allergene
menu planning = menu development = menu design = wrote menus = created menus = seasonal menu = new dishes = recipe development | elaboración de menús = diseño de carta | élaboration des menus = création de la carte | Menüplanung = Speisekarte = Speiseplan
food cost = food costing = costed = portion control = plate cost | escandallos | coût matière = fiches techniques | Wareneinsatz`,
    words: `kitchen menu dish covers sauce grill food recipe brigade banquet meal bread dough restaurant sauté fish meat | cocina platos menú carta comensales alimentos restaurante | cuisine plats couverts carte brigade produits restaurant | Küche Speisen Gerichte Posten Buffet Lebensmittel Restaurant | cozinha pratos cardápio | cucina piatti coperti | keuken gerechten`,
  },
  {
    name: 'restaurant',
    near: ['hotel', 'retail'],
    occupations: `
waiter = waitress = server = waiting staff = food server = food runner = front of house | camarero = mesero | serveur = chef de rang | Kellner = Servicekraft = Restaurantfachmann | garçom | cameriere | ober
bartender = barman = barmaid = mixologist = bar staff | coctelero | | Barkeeper
barista
restaurant manager = food and beverage manager = F&B manager = bar manager = cafe manager | jefe de sala = maître | maître d'hôtel = responsable de salle = directeur de restaurant | Restaurantleiter
sommelier = wine steward = wine director | sumiller | caviste`,
    credentials: `
alcohol service = RSA = TIPS certification = Smart Serve = TABC = personal license`,
    skills: `
table service = waited tables = served tables = served guests | servicio de mesa = servicio de sala | service en salle`,
    words: `guest table wine cocktail drink coffee dining bar beverage restaurant espresso covers | mesas barra bebidas vinos comandas terraza | salle boissons vins couverts brasserie | Gäste Getränke Wein Tische Gastronomie`,
  },
  {
    name: 'hotel',
    near: ['customer service', 'cleaning', 'administration'],
    occupations: `
hotel receptionist = front desk agent = guest service agent = night auditor = concierge = front office agent = guest relations | recepcionista de hotel | réceptionniste d'hôtel = veilleur de nuit | Hotelfachmann = Rezeptionist | recepcionista de hotel | portiere d'albergo | hotelreceptionist > receptionist
hotel manager = front office manager | director de hotel = jefe de recepción | directeur d'hôtel = chef de réception | Hoteldirektor = Empfangschef
travel agent = travel consultant | agente de viajes | agent de voyages | Reiseverkehrskaufmann | agente de viagens | agente di viaggio | reisadviseur
flight attendant = cabin crew | tripulante de cabina | hôtesse de l'air | Flugbegleiter | comissário de bordo | assistente di volo | stewardess
event manager = event planner = event coordinator | organizador de eventos | chargé d'événementiel | Veranstaltungskaufmann`,
    skills: `
property management system = PMS = Opera PMS = Opera Cloud = Fidelio = Mews = Protel
check-in = check-out = checked in = checked guests | entradas y salidas | arrivées et départs
reservations = bookings | reservas | réservations | Reservierungen`,
    words: `hotel guest room resort occupancy lobby stay arrivals folio | hotel huéspedes habitaciones | hôtel chambres séjour clientèle | Hotel Gäste Zimmer Rezeption`,
  },
  {
    name: 'cleaning',
    occupations: `
cleaner = janitor = custodian = housekeeper = room attendant = cleaning operative = domestic assistant = maid = housekeeping supervisor = environmental services technician | limpiador = camarera de pisos = personal de limpieza | agent d'entretien = agent de propreté = femme de chambre = femme de ménage | Reinigungskraft = Gebäudereiniger = Zimmermädchen = Raumpfleger | faxineiro = auxiliar de limpeza | addetto alle pulizie | schoonmaker > cleaning
window cleaner = carpet cleaner = industrial cleaner | limpiacristales | laveur de vitres | Glasreiniger = Fensterputzer
laundry worker = laundry attendant = dry cleaner = presser | lavandero = planchador | blanchisseur | Textilreiniger`,
    skills: `
cleaning = housekeeping = janitorial | limpieza | nettoyage | Reinigung = Unterhaltsreinigung
floor care = buffing = mopping = floor scrubber = waxing | fregadora | autolaveuse | Bodenreinigung > cleaning
disinfection = sanitising | desinfección | désinfection = bionettoyage | Desinfektion > cleaning`,
    words: `linen vacuum restroom laundry carpet dusting trash chemicals | lavandería suelos baños | linge sols locaux | Wäsche Böden Sanitäranlagen`,
  },
  {
    name: 'retail',
    near: ['sales', 'customer service'],
    occupations: `
sales assistant = sales associate = shop assistant = retail assistant = retail associate = store associate = store assistant = sales advisor = customer assistant = shelf stacker = stocker = merchandiser | dependiente = reponedor = vendedor de tienda | vendeur = conseiller de vente = employé libre-service | Verkäufer = Einzelhandelskaufmann = Kaufmann im Einzelhandel | balconista = vendedor de loja | commesso | verkoopmedewerker
cashier = checkout operator = checkout assistant | cajero | caissier = hôte de caisse = hôtesse de caisse | Kassierer | operador de caixa | cassiere | kassamedewerker > cash handling
store manager = shop manager = retail manager = store director = store leader = retail supervisor = store supervisor | encargado de tienda = gerente de tienda = jefe de tienda = responsable de tienda | responsable de magasin = directeur de magasin = chef de rayon = responsable de boutique | Filialleiter = Marktleiter = Storemanager | gerente de loja | responsabile di negozio | filiaalmanager
bookseller | librero | libraire | Buchhändler | livreiro | libraio | boekverkoper`,
    skills: `
point of sale = POS = EPOS = cash register = tills | TPV | | Kassensystem
cash handling = cashing up = cashed up = cash drawer = handled cash = till reconciliation = cash management | arqueo de caja = manejo de caja = cierre de caja | encaissement = tenue de caisse | Kassenabrechnung = Kassieren = Kassenführung
merchandising = visual merchandising = planogram = window display = product displays | escaparatismo | mise en rayon = vitrines | Warenpräsentation
loss prevention = shrink = shrinkage = stock loss | mermas | démarque | Inventurdifferenzen
upselling = cross-selling = add-on sales | venta cruzada | vente additionnelle | Zusatzverkauf`,
    words: `store shop retail shelf shopper checkout promotion footfall supermarket refund merchandise | tienda caja supermercado lineal | magasin rayon caisse boutique | Filiale Kasse Regale Einzelhandel Sortiment`,
  },
  {
    name: 'customer service',
    near: ['sales', 'administration'],
    occupations: `
customer service representative = customer service advisor = customer service agent = customer service associate = customer support specialist = customer support agent = call centre agent = call center agent = call center representative = contact centre advisor = customer care agent = CSR = customer advisor = call handler | teleoperador = agente de atención al cliente | téléconseiller = conseiller client = chargé de clientèle | Kundenberater = Kundenbetreuer = Callcenter-Agent | atendente | operatore call center | klantenservicemedewerker > customer service
customer success manager = customer success specialist > customer service`,
    skills: `
customer service = customer support = customer care = client service = guest service = served customers = helped customers = customer enquiries = customer inquiries = customer queries = assisted customers = advised customers | atención al cliente = atención al público = servicio al cliente | service client = relation client = accueil client | Kundenservice = Kundenbetreuung = Kundenberatung | atendimento ao cliente | assistenza clienti | klantenservice
complaint handling = complaints = escalations = complaint resolution | reclamaciones = quejas | réclamations | Reklamationen = Beschwerden = Beschwerdemanagement > customer service
call centre = call center = contact centre = contact center = inbound calls | | centre d'appels | Callcenter > customer service
ticketing system = ticketing = help desk software
Zendesk > ticketing system
Freshdesk > ticketing system
ServiceNow > ticketing system
customer satisfaction = CSAT = NPS | satisfacción del cliente | satisfaction client | Kundenzufriedenheit`,
    words: `caller chat ticket queries enquiries resolution billing refund queue retention | llamadas incidencias consultas | appels demandes litiges | Anrufe Anfragen Hotline`,
  },
  {
    name: 'beauty',
    occupations: `
hairdresser = hair stylist = hairstylist = barber = cosmetologist = colourist = colorist | peluquero | coiffeur | Friseur | cabeleireiro | parrucchiere | kapper
beautician = beauty therapist = esthetician = aesthetician = nail technician = makeup artist | esteticista = maquillador | esthéticien = maquilleur | Kosmetiker = Visagist = Maskenbildner | esteticista = manicure = maquiador | estetista = truccatore | schoonheidsspecialist
tattoo artist = tattooist = body piercer | tatuador | tatoueur | Tätowierer`,
    skills: `
hair colouring = hair coloring = balayage = foils | coloración = mechas | coloration | Färben = Strähnen`,
    words: `salon hair facial nails manicure styling skin lash blow spa | salón cabello peinados manicura | salon coupes brushing | Salon Haarschnitte Frisuren`,
  },
  {
    name: 'fitness',
    occupations: `
personal trainer = fitness instructor = fitness coach = gym instructor = strength coach = yoga teacher = yoga instructor = sports coach | entrenador personal = monitor deportivo | coach sportif = éducateur sportif | Fitnesstrainer
lifeguard | socorrista | maître-nageur | Rettungsschwimmer | salva-vidas | bagnino | badmeester
swimming instructor = swimming teacher = swim instructor = swim coach | monitor de natación | moniteur de natation | Schwimmlehrer
ski instructor = climbing instructor = outdoor instructor = mountain guide = diving instructor | monitor de esquí | moniteur de ski | Skilehrer = Bergführer`,
    words: `gym fitness exercise workout athlete nutrition pool sport | gimnasio ejercicio deportivo | musculation sportif séances | Fitnessstudio Trainingspläne`,
  },
];
