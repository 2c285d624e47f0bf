import type { Field } from './field';

export const CRAFTS: Field[] = [
  {
    name: 'clothing',
    near: ['production'],
    occupations: `
tailor = seamstress = dressmaker = sewing machinist = sewing machine operator = sample machinist = alterations specialist = costume maker | sastre = costurera = modista | couturier = tailleur = retoucheuse | Schneider = Näher = Maßschneider | costureira = alfaiate | sarto | kleermaker
pattern cutter = pattern maker = garment technologist = fashion designer | patronista | modéliste = styliste | Modedesigner = Schnittmacher
upholsterer | tapicero | tapissier | Polsterer = Raumausstatter | estofador | tappezziere | stoffeerder
shoemaker = cobbler = shoe repairer = saddler = leatherworker | zapatero | cordonnier = maroquinier = sellier | Schuhmacher = Sattler | sapateiro | calzolaio | schoenmaker
weaver = textile operator = knitter = dyer | tejedor | tisserand | Weber | tecelão | tessitore`,
    words: `sew stitch garment fabric cloth hem seam pattern alteration suit gown bridal lining overlock leather foam upholstery yarn loom embroidery zip | coser costura prendas tela patrones arreglos piel | couture vêtements tissu patrons retouches ourlets cuir | Nähen Stoffe Kleidung Schnitte Leder Säume`,
  },
  {
    name: 'printing',
    near: ['production', 'design'],
    occupations: `
press operator = printing press operator = offset printer = litho printer = screen printer = print operator = pressman = press minder = flexographic printer | impresor = maquinista de offset | imprimeur = conducteur offset | Drucker = Offsetdrucker = Medientechnologe | impressor | stampatore = tipografo | drukker
prepress technician = prepress operator | preimpresor | opérateur PAO
bookbinder = print finisher = bindery operator | encuadernador | relieur = façonnier | Buchbinder | encadernador | legatore | boekbinder
sign maker = signwriter = sign fitter = vehicle wrapper | rotulista | enseigniste | Werbetechniker`,
    words: `print ink press plate litho offset flexo proof Pantone guillotine laminate binding folding vinyl paper substrate | impresión tintas planchas papel imprenta | impression encres plaques papier calage | Druck Farben Druckplatten Papier Bogen`,
  },
  {
    name: 'fine crafts',
    near: ['metalwork'],
    occupations: `
jeweller = jeweler = goldsmith = silversmith = stone setter = engraver | joyero = orfebre | bijoutier = joaillier = orfèvre = sertisseur | Goldschmied = Graveur | ourives | orafo | goudsmid
watchmaker = clockmaker = watch repairer = horologist = watch technician | relojero | horloger | Uhrmacher | relojoeiro | orologiaio | horlogemaker
piano tuner = piano technician = luthier = instrument maker = organ builder | afinador de pianos | accordeur | Klavierbauer = Geigenbauer = Orgelbauer | | liutaio
potter = ceramicist = glassblower | alfarero | potier = verrier | Töpfer = Keramiker = Glasbläser`,
    words: `jewellery jewelry ring gold silver platinum gemstone diamond solder polish engrave watch clock movement bracelet bench piano guitar kiln glaze clay | joyas oro plata relojes engaste | bijoux or argent montres sertissage | Schmuck Gold Silber Uhren Edelsteine`,
  },
  {
    name: 'locks and alarms',
    near: ['electrical', 'construction', 'maintenance'],
    occupations: `
locksmith = safe engineer = auto locksmith | cerrajero | serrurier | Schlüsseldienst | chaveiro | | slotenmaker
fire alarm engineer = fire alarm technician = security systems engineer = security systems installer = CCTV engineer = fire and security engineer | instalador de alarmas | technicien alarme | Sicherheitstechniker`,
    words: `lock key cylinder deadbolt rekey lockout safes door hinge alarm detector intruder intercom | cerraduras llaves bombines puertas alarmas | serrures clés cylindres portes alarmes | Schlösser Schlüssel Schließanlagen Türen Brandmelder`,
  },
];
