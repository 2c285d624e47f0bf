import { phrasebook, phraseKey } from './lexicon';

/** Of the United States, Canada, Australia and Brazil. */
export const STATE_CODES = new Set(
  `AL AK AZ AR CA CO CT DE DC FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK OR PA PR RI
  SC SD TN TX UT VT VA WA WV WI WY AB BC MB NB NL NS ON PE QC SK NSW VIC QLD TAS ACT SA NT AM BA CE DF ES GO MG PB RJ RN RS SP`.split(
    /\s+/,
  ),
);

export const STATES =
  phrasebook(`Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, Florida, Hawaii,
  Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan, Minnesota, Mississippi,
  Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, New Mexico, New York, North Carolina, North Dakota, Ohio,
  Oklahoma, Oregon, Pennsylvania, Rhode Island, South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia,
  Washington, West Virginia, Wisconsin, Wyoming, Alberta, British Columbia, Manitoba, Nova Scotia, Ontario, Quebec,
  Saskatchewan, New South Wales, Queensland, Victoria, Western Australia, South Australia, Tasmania, Maharashtra, Karnataka,
  Kerala, Tamil Nadu, Telangana, Gujarat, Punjab, Haryana, Rajasthan, Uttar Pradesh, Andhra Pradesh, West Bengal, Gauteng,
  Berkshire, Buckinghamshire, Cambridgeshire, Cumbria, Derbyshire, Dorset, Gloucestershire, Hertfordshire, Leicestershire,
  Lincolnshire, Merseyside, Middlesex, Norfolk, Northamptonshire, Nottinghamshire, Oxfordshire, Somerset, Staffordshire,
  Suffolk, Sussex, East Sussex, West Sussex, Warwickshire, Wiltshire, North Yorkshire, South Yorkshire, Greater Manchester,
  Kent, Essex, Surrey, Devon, Cornwall, Cheshire, Lancashire, Hampshire, Yorkshire, West Yorkshire, West Midlands`);

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
export const COUNTRIES = new Set([
  ...['en', 'es', 'fr', 'de', 'pt', 'it', 'nl', 'pl', 'zh'].flatMap((language) => {
    const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
    return ALPHABET.flatMap((first) => ALPHABET.flatMap((second) => names.of(first + second) ?? [])).map(
      phraseKey,
    );
  }),
  ...phrasebook(
    'US, USA, UK, UAE, KSA, NZ, United States of America, England, Scotland, Wales, Northern Ireland, Turkey, Hong Kong',
  ),
]);

/** The time zones name one or more cities of every country. Other towns are told by where they stand. */
export const CITIES = new Set([
  ...Intl.supportedValuesOf('timeZone')
    .filter((zone) => /^(?:Africa|America|Asia|Australia|Europe)\/[^/]+$/.test(zone))
    .map((zone) => phraseKey(zone.slice(zone.indexOf('/')))),
  ...phrasebook(`Atlanta, Austin, Baltimore, Boston, Charlotte, Cleveland, Columbus, Dallas, Fort Worth, Houston, Indianapolis,
  Kansas City, Las Vegas, Miami, Milwaukee, Minneapolis, Mountain View, Nashville, New Orleans, New York City, NYC, Brooklyn, Oakland,
  Orlando, Palo Alto, Philadelphia, Pittsburgh, Portland, Raleigh, Sacramento, Salt Lake City, San Antonio, San Diego,
  San Francisco, San Francisco Bay Area, San Jose, Seattle, St Louis, Tampa, Calgary, Montreal, Ottawa, Mississauga,
  Aberdeen, Belfast, Birmingham, Bradford, Brighton, Bristol, Cambridge, Cardiff, Coventry, Edinburgh, Glasgow, Leeds, Leicester,
  Liverpool, Manchester, Newcastle, Nottingham, Oxford, Plymouth, Sheffield, Southampton, York, Cork, Galway,
  Auckland, Canberra, Christchurch, Gold Coast, Wellington, Cape Town, Durban, Pretoria, Abuja, Abu Dhabi, Doha, Jeddah,
  Ahmedabad, Bangalore, Bengaluru, Chennai, Coimbatore, Delhi, New Delhi, Gurgaon, Gurugram, Hyderabad, Jaipur, Kochi, Kolkata, Mumbai,
  Noida, Pune, Islamabad, Lahore, Cebu, Makati, Quezon City, Beijing, Shenzhen, Osaka, Hanoi, Ankara, Izmir, Tel Aviv, 北京, 上海, 深圳,
  Bonn, Bremen, Cologne, Dortmund, Dresden, Düsseldorf, Essen, Frankfurt, Frankfurt am Main, Hamburg, Hannover, Karlsruhe, Köln,
  Leipzig, Mannheim, München, Munich, Münster, Nürnberg, Stuttgart, Wien, Graz, Linz, Basel, Bern, Genève, Geneva, Lausanne,
  Bordeaux, Grenoble, Lille, Lyon, Marseille, Montpellier, Nantes, Nice, Rennes, Strasbourg, Toulouse, Bruxelles, Antwerpen, Gent,
  Den Haag, Eindhoven, Rotterdam, Utrecht, Alicante, Barcelona, Bilbao, Granada, Málaga, Murcia, Sevilla, Valencia, Valladolid,
  Zaragoza, Buenos Aires, Cali, CDMX, Ciudad de México, Córdoba, Guadalajara, Medellín, Puebla, Quito, Belo Horizonte, Brasília,
  Campinas, Curitiba, Porto Alegre, Rio de Janeiro, Salvador, Braga, Coimbra, Lisboa, Porto, Bari, Bologna, Catania, Firenze,
  Genova, Milan, Milano, Napoli, Padova, Palermo, Roma, Torino, Venezia, Verona, Gdańsk, Kraków, Poznań, Warszawa, Wrocław,
  Praha, Brno, București, Göteborg, Malmö, København, Aarhus, Bergen, Kyiv, Москва`),
]);
