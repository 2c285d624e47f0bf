import type { Field } from './field';

export const COMMUNITY: Field[] = [
  {
    name: 'funerals',
    near: ['religion', 'care'],
    occupations: `
funeral director = undertaker = mortician = funeral home manager | director funerario = funerario | maître de cérémonie funéraire | Bestatter = Bestattungsfachkraft | agente funerário | impresario funebre | uitvaartleider = uitvaartverzorger
funeral arranger = funeral assistant = funeral service operative = pallbearer | asesor funerario | conseiller funéraire | Bestattungshelfer
embalmer = mortuary technician = mortuary assistant = anatomical pathology technologist | tanatopractor | thanatopracteur | Thanatopraktiker
gravedigger = cemetery operative = cemetery worker = crematorium technician | sepulturero | fossoyeur | Totengräber`,
    words: `funeral deceased bereaved cremation burial coffin casket hearse mourner grave coroner chapel memorial ashes mortuary | difuntos entierro incineración tanatorio féretro | obsèques défunts crémation inhumation cercueil | Verstorbene Trauerfeier Beisetzung Sarg Urne`,
  },
  {
    name: 'religion',
    near: ['social work'],
    occupations: `
chaplain = priest = pastor = vicar = imam = rabbi = minister of religion = celebrant | sacerdote = capellán | prêtre = aumônier = pasteur | Pfarrer = Seelsorger`,
    words: `worship congregation parish pastoral sermon prayer spiritual faith church | parroquia culto pastoral | paroisse culte pastorale | Gemeinde Gottesdienst Seelsorge`,
  },
  {
    name: 'architecture and planning',
    near: ['construction', 'engineering', 'design'],
    occupations: `
building architect = project architect = architectural technologist = architectural designer = architectural assistant = architectural technician = landscape architect | arquitecto técnico = aparejador | architecte DPLG = architecte HMONP | Landschaftsarchitekt
town planner = urban planner = planning officer = city planner = urban designer | urbanista | urbaniste | Stadtplaner = Raumplaner
building inspector = building surveyor = building control officer = home inspector = code enforcement officer | inspector de obras | diagnostiqueur immobilier | Bausachverständiger
property valuer = valuer = appraiser = valuation surveyor | tasador | expert immobilier | Immobiliengutachter`,
    words: `zoning planning permit RIBA elevation masterplan dwelling residential facade heritage survey defect | urbanismo licencias viviendas planos | urbanisme permis logements plans | Bebauungsplan Bauantrag Entwurf Gebäude`,
  },
  {
    name: 'safety inspection',
    near: ['production', 'science', 'protection'],
    occupations: `
health and safety officer = health and safety manager = health and safety advisor = safety officer = safety manager = safety coordinator = HSE manager = HSE advisor = EHS specialist = EHS manager = occupational hygienist | técnico de prevención = técnico de PRL | animateur HSE = responsable HSE = préventeur | Fachkraft für Arbeitssicherheit = Sicherheitsingenieur | técnico de segurança do trabalho | RSPP | veiligheidskundige
environmental health officer = health inspector = food inspector = trading standards officer | inspector de sanidad | inspecteur sanitaire | Lebensmittelkontrolleur`,
    words: `hazard accident incident inspection enforcement RIDDOR OSHA toolbox exposure ergonomic injury | riesgos accidentes prevención inspecciones | risques accidents prévention inspections | Gefährdungsbeurteilung Unfälle Arbeitsschutz Begehungen`,
  },
  {
    name: 'government',
    near: ['administration', 'law'],
    occupations: `
policy analyst = policy advisor = policy officer = economist | economista | économiste | Volkswirt
benefits officer = benefits assessor = eligibility specialist = revenues officer = tax inspector | inspector de hacienda | inspecteur des impôts | Finanzbeamter = Verwaltungsfachangestellter
customs officer = border officer = immigration officer | aduanero | douanier | Zollbeamter`,
    words: `legislation minister government council consultation briefing claimant entitlement statutory parliament | ayuntamiento normativa expedientes | collectivité réglementation usagers | Behörde Anträge Bescheide`,
  },
  {
    name: 'gaming',
    near: ['restaurant', 'retail'],
    occupations: `
croupier = casino dealer = table games dealer = pit boss = betting clerk | crupier`,
    words: `casino roulette blackjack poker baccarat chips bet payout wager | casino ruleta apuestas | casino roulette mises | Spielbank Roulette Einsätze`,
  },
];
