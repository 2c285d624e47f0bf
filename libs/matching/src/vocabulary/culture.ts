import type { Field } from './field';

export const CULTURE: Field[] = [
  {
    name: 'stage and screen',
    near: ['performing', 'design'],
    occupations: `
sound engineer = audio engineer = sound technician = audio technician = FOH engineer = monitor engineer = recording engineer = mixing engineer = sound designer = head of audio = head of sound | técnico de sonido | ingénieur du son = régisseur son | Tontechniker = Toningenieur = Tonmeister | técnico de som | fonico | geluidstechnicus
lighting technician = lighting designer = gaffer = theatre electrician | técnico de iluminación | éclairagiste = régisseur lumière | Lichttechniker = Beleuchter
stage technician = stagehand = theatre technician = AV technician = audiovisual technician = stage crew | tramoyista = técnico audiovisual | machiniste de scène = technicien audiovisuel | Veranstaltungstechniker = Bühnentechniker = Fachkraft für Veranstaltungstechnik
stage manager | regidor | régisseur général = régisseur plateau | Inspizient
camera operator = cameraman = cinematographer = director of photography = broadcast engineer = broadcast technician | operador de cámara = camarógrafo | cadreur | Kameramann
film producer = TV producer = television producer = radio producer = video producer = film director | productor audiovisual | réalisateur | Regisseur`,
    words: `stage theatre theater venue gig concert tour festival rehearsal cue microphone mic audio sound mix console lighting rig camera studio broadcast backstage | escenario teatro conciertos sonido micrófonos rodaje | scène théâtre concerts son micros tournage spectacle | Bühne Theater Konzerte Ton Mikrofone Licht Mischpult`,
  },
  {
    name: 'performing',
    near: ['teaching'],
    occupations: `
actor = actress = performer = voice actor = entertainer | actriz | comédien = acteur | Schauspieler | ator | attore
musician = singer = pianist = violinist = guitarist = organist = composer = choir director | músico = cantante | musicien = chanteur | Musiker = Sänger | | musicista | muzikant
dancer = choreographer = dance teacher = dance instructor | bailarín = coreógrafo | danseur = chorégraphe | Tänzer = Choreograf | | ballerino`,
    words: `audition repertoire rehearsal orchestra choir ensemble recital ballet dance music audience | ensayos repertorio orquesta danza música | répétitions répertoire orchestre danse musique | Proben Repertoire Orchester Tanz Musik`,
  },
  {
    name: 'heritage',
    near: ['teaching', 'administration'],
    occupations: `
curator = museum curator = gallery manager = exhibitions manager | conservador de museo | conservateur de musée = commissaire d'exposition | Kurator = Kustos | curador | curatore
museum registrar = collections registrar = museum technician = art handler = collections care officer | registrador de museo | régisseur des œuvres | Museologe
archivist = records manager = archives assistant | archivero | archiviste = documentaliste | Archivar | arquivista | archivista | archivaris
conservator = art restorer | restaurador de arte | restaurateur d'art | Restaurator | | restauratore
archaeologist = archeologist | arqueólogo | archéologue | Archäologe | arqueólogo | archeologo | archeoloog
tour guide = tourist guide = museum guide = tour leader | guía turístico = guía de turismo | guide touristique = guide conférencier | Reiseleiter = Gästeführer = Stadtführer | guia turístico | guida turistica | reisleider`,
    words: `museum gallery exhibition artefact artifact artwork archive catalogue accession provenance manuscript heritage historic library | museo exposiciones archivo fondos catalogación patrimonio | musée expositions archives fonds œuvres patrimoine | Museum Ausstellungen Archiv Sammlung Bestände`,
  },
];
