import type { Field } from './field';

export const NATURE: Field[] = [
  {
    name: 'animal farming',
    near: ['land', 'veterinary'],
    occupations: `
beekeeper = apiarist = bee farmer | apicultor | apiculteur | Imker | apicultor | apicoltore | imker
stockman = stockperson = shepherd = dairy farmer = milker = poultry farmer = herd manager = livestock farmer = pig farmer | ganadero = vaquero | éleveur = berger = vacher | Tierwirt = Schäfer = Melker | pecuarista | allevatore | veehouder
stable hand = horse groom = equine groom = riding instructor = horse trainer = yard groom | mozo de cuadra | palefrenier | Pferdewirt = Pferdepfleger
farrier | herrador | maréchal-ferrant | Hufschmied | ferrador | maniscalco | hoefsmid`,
    words: `hive bee honey colony herd flock cow sheep calving lambing milking parlour pig poultry horse hoof stable grazing pasture livestock breeding farm | colmenas abejas miel ganado vacas ovejas ordeño caballos granja | ruches abeilles miel troupeau vaches brebis traite chevaux élevage | Bienen Honig Herde Kühe Schafe Melken Pferde Stall Weide`,
  },
  {
    name: 'fishing',
    near: ['seafaring', 'animal farming'],
    occupations: `
fisherman = fisher = trawlerman | pescador | marin pêcheur = pêcheur | Fischer | pescador | pescatore | visser
fish farmer = aquaculture technician = hatchery technician = fish farm worker | acuicultor | aquaculteur = pisciculteur = ostréiculteur | Fischwirt`,
    words: `fish net catch trawl boat salmon trout hatchery pen shellfish oyster crab bait | pesca redes capturas pescado barco | pêche filets poissons bateau huîtres | Fische Netze Fang Teich`,
  },
  {
    name: 'forestry',
    near: ['land'],
    occupations: `
forester = forestry worker = forest manager = logger = lumberjack = harvester operator = forestry technician | agente forestal = peón forestal | forestier = bûcheron | Förster = Forstwirt | | boscaiolo | boswachter
park ranger = ranger = countryside ranger = gamekeeper = game warden = conservation officer | guardabosques | garde forestier | Wildhüter`,
    words: `forest woodland timber tree felling chainsaw thinning habitat wildlife trail conservation species wildfire | bosque monte tala motosierra fauna | forêt abattage tronçonneuse bois faune | Wald Holzernte Motorsäge Bäume Wild`,
  },
  {
    name: 'pest control',
    near: ['cleaning', 'land'],
    occupations: `
pest control technician = pest controller = exterminator = pest technician = fumigator = termite inspector | técnico de control de plagas = fumigador | dératiseur = applicateur hygiéniste | Schädlingsbekämpfer = Kammerjäger | dedetizador | disinfestatore | ongediertebestrijder`,
    words: `pest rodent rat mice termite cockroach roach wasp insect bait infestation fumigation trap | plagas roedores cucarachas cebos | nuisibles rongeurs punaises appâts | Schädlinge Nager Köder Befall`,
  },
  {
    name: 'food and drink making',
    near: ['kitchen', 'production'],
    occupations: `
brewer = head brewer = brewmaster = distiller = maltster | cervecero = maestro cervecero | brasseur = distillateur | Brauer = Braumeister = Mälzer | cervejeiro | birraio | brouwer
winemaker = oenologist = enologist = cellar hand = cellar master = viticulturist | enólogo = bodeguero = viticultor | œnologue = vigneron = maître de chai = viticulteur | Winzer = Kellermeister | enólogo | enologo | wijnmaker
cheesemaker = cheese maker = dairy technologist | quesero | fromager | Käser = Milchtechnologe | queijeiro | casaro | kaasmaker
food technologist = food scientist | tecnólogo de alimentos | ingénieur agroalimentaire | Lebensmitteltechnologe = Lebensmitteltechniker
coffee roaster = chocolatier | chocolatero | torréfacteur | Kaffeeröster`,
    words: `brew beer wort mash malt hops yeast ferment keg cask tank vat bottling cellar wine grape vintage barrel cheese curd milk pasteurise recipe batch roast | cerveza vino mosto fermentación bodega barricas queso leche embotellado | bière vin moût fermentation cuves vendanges fromage lait affinage | Bier Wein Gärung Sudhaus Abfüllung Hefe Käse Milch`,
  },
];
