import type { Field } from './field';

export const HEALTH: Field[] = [
  {
    name: 'nursing',
    near: ['care', 'medicine', 'therapy', 'pharmacy'],
    occupations: `
nurse = nursing officer | enfermero = DUE | infirmier = IDE | Pflegefachkraft = Pflegefachmann = Krankenpfleger = Krankenschwester = Kinderkrankenpfleger = Altenpfleger = Gesundheits- und Krankenpfleger | enfermeiro | infermiere | verpleegkundige > nursing
*registered nurse = RN = RGN = RMN = registered general nurse = NMC = NMC registration = NMC PIN = AHPRA nurse = nursing license > nurse
staff nurse = charge nurse = ward nurse = ward sister = clinical nurse = nurse manager = ward manager = travel nurse > registered nurse
*licensed practical nurse = LPN = LVN = licensed vocational nurse = enrolled nurse = practical nurse > nursing
*nurse practitioner = APRN = FNP > registered nurse
midwife | matrona = comadrona | sage-femme | Hebamme | parteira | ostetrica | verloskundige > maternity`,
    credentials: `
BLS = basic life support | soporte vital básico = SVB > CPR
ACLS = advanced cardiac life support = advanced cardiovascular life support = advanced life support = ALS | soporte vital avanzado = SVA > CPR
PALS = pediatric advanced life support = paediatric advanced life support = EPALS
CCRN = critical care registered nurse > registered nurse, intensive care
CEN = certified emergency nurse > registered nurse, emergency department
TNCC = trauma nursing core course
NRP = neonatal resuscitation program`,
    skills: `
nursing = BSN = BScN = MSN = ADN = ASN | enfermería | soins infirmiers | Krankenpflege | enfermagem | infermieristica | verpleegkunde
acute care = inpatient | hospitalización | | Akutpflege
intensive care = ICU = critical care = intensive care unit = ITU = MICU = SICU = CVICU = CCU = HDU = high dependency = critically ill | UCI = cuidados intensivos = UVI = paciente crítico | réanimation = soins intensifs | Intensivstation = Intensivpflege = ITS = Intensivmedizin | UTI | terapia intensiva > acute care
NICU = neonatal intensive care = neonatal | neonatología | néonatologie | Neonatologie > acute care
PICU = pediatric intensive care > intensive care, pediatric
emergency department = emergency room = ER = ED = A&E = emergency nursing = accident and emergency | urgencias | urgences | Notaufnahme | pronto-socorro | pronto soccorso > acute care
medical surgical = med surg = medsurg = surgical ward = surgical unit = medical ward > acute care
operating room = operating theatre = perioperative = scrub nurse | quirófano | bloc opératoire | Operationssaal > acute care
postoperative = post-op = post-operative = after surgery = post-surgical = PACU | postoperatorio | post-opératoire
telemetry = cardiac monitoring = rhythm strips
pediatric = paediatric = peds | pediatría | pédiatrie | Pädiatrie
maternity = obstetrics = labor and delivery = L&D = antenatal = prenatal = postnatal = postpartum | obstetricia | maternité | Geburtshilfe
oncology = cancer care = chemotherapy | oncología | oncologie | Onkologie
dialysis = haemodialysis = hemodialysis = CRRT = renal replacement | diálisis | dialyse | Dialyse
electronic health record = EHR = EMR = EPR = electronic medical record = electronic charting = electronic patient record | historia clínica electrónica | dossier patient informatisé = DPI | elektronische Patientenakte
Epic > electronic health record
Cerner = PowerChart > electronic health record
Meditech > electronic health record
athenahealth = Athena = eClinicalWorks = NextGen = Allscripts > electronic health record
SystmOne = EMIS > electronic health record
PointClickCare > electronic health record
intravenous = IV = IV therapy = infusion = cannulation = drips = IV insertion = central line = PICC | vía intravenosa = vías periféricas = canalización de vías = sueroterapia | perfusion | Infusionstherapie
vasoactive = vasopressor = pressors = inotropes = noradrenaline = norepinephrine | vasoactivos | amines | Katecholamine > intravenous
ventilator = mechanical ventilation = ventilated = ventilator management = intubated = vent weaning | ventilación mecánica | ventilation mécanique | Beatmung = beatmet
hemodynamic = haemodynamic = hemodynamic monitoring = haemodynamic monitoring = arterial line = Swan-Ganz | hemodinámica | hémodynamique
medication administration = administer medication = medication management = medication round = drug round = med pass = gave medication = give medication = passed medication = drug administration = administer drugs = MAR charts = eMAR = administration of medication | administración de medicación = administración de medicamentos = administración de fármacos | administration des médicaments = administration des traitements = distribution des médicaments | Medikamentengabe = Medikamentenvergabe = Medikamentenmanagement = Verabreichung von Medikamenten
wound care = wound management = dressing changes = wound dressing = changed dressings = dressed wounds = tissue viability = pressure ulcer = pressure injury = wound vac = leg ulcer | curas = cura de heridas = úlceras por presión | pansements = soins de plaies = escarres | Wundversorgung = Wundmanagement = Verbandswechsel = Verbandwechsel | curativos | medicazioni | wondzorg
patient assessment = assessed patients = head-to-toe = nursing assessment = clinical assessment | valoración del paciente
triage | triaje | | Triage > patient assessment
care plan = care planning = plan of care = support plan | plan de cuidados | plan de soins = projet de soins | Pflegeplanung = Pflegeprozess = Pflegeplan
patient education = patient teaching = educated patients = taught patients = discharge teaching | educación sanitaria | éducation thérapeutique | Patientenschulung
catheter = catheterisation = Foley | sondaje | sondage urinaire | Katheter
infection control = infection prevention = aseptic technique = cross-infection = decontamination | control de infecciones = asepsia | asepsie | Infektionsschutz
sterilisation = autoclave = sterile processing | esterilización | stérilisation | Instrumentenaufbereitung > infection control`,
    words: `patient ward bedside clinical hospital bed discharge admission sepsis physician handover medication wound acuity nursing cardiac respiratory surgical trauma sedation pain | paciente planta hospital clínico medicación ingreso alta cuidados sanitario heridas | patient soins hôpital clinique médecin traitement transmissions chirurgie CHU | Patienten Station Klinik Klinikum Pflege Visite Medikamente Ärzte Behandlungspflege Krankenhaus Pflegedokumentation | paciente hospital cuidados medicação | pazienti reparto ospedale terapia | patiënten ziekenhuis zorg medicatie`,
  },
  {
    name: 'care',
    near: ['social work', 'childcare'],
    occupations: `
care assistant = carer = caregiver = care worker = support worker = healthcare assistant = health care assistant = HCA = home health aide = HHA = personal care aide = personal care assistant = personal support worker = PSW = direct support professional = patient care technician = PCT = care aide = nursing auxiliary = resident assistant = orderly | auxiliar de enfermería = TCAE = gerocultor = cuidador = auxiliar de geriatría = auxiliar de ayuda a domicilio = celador | aide-soignant = auxiliaire de vie = aide à domicile = AES = AMP | Pflegehelfer = Pflegeassistent = Pflegehilfskraft = Betreuungskraft = Alltagsbegleiter | cuidador = técnico de enfermagem | OSS = operatore socio sanitario = badante | verzorgende = helpende
*certified nursing assistant = CNA = nursing assistant = nurse aide = nursing aide = STNA > care assistant`,
    credentials: `
care certificate`,
    skills: `
personal care = activities of daily living = ADL = bathing = toileting = washing and dressing = continence care = wash and dress = showering | aseo = higiene personal = actividades de la vida diaria | toilette = soins d'hygiène = nursing | Grundpflege = Körperpflege
geriatric = elderly care = elder care = aged care = care home = nursing home = long-term care = older people = older adults = elderly = assisted living = skilled nursing | geriatría = personas mayores = ancianos | gériatrie = EHPAD = personnes âgées | Altenpflege = Pflegeheim = Seniorenheim = Geriatrie
dementia = Alzheimer = memory care = dementia care | demencia | démence | Demenz
moving and handling = manual handling = hoist = Hoyer = patient transfers = gait belt = repositioning | movilizaciones = cambios posturales | manutention des patients = transferts | Mobilisation = Lagerung
end of life = palliative = hospice | cuidados paliativos | soins palliatifs = fin de vie | Palliativpflege = Sterbebegleitung
home care = domiciliary = home health | ayuda a domicilio | soins à domicile | ambulante Pflege
vital signs = vitals = blood pressure = observations = NEWS2 | constantes vitales = constantes | constantes = paramètres vitaux | Vitalzeichen = Vitalwerte = Vitalzeichenkontrolle`,
    words: `resident dignity mobility meals feeding companionship dementia frail disabilities hygiene | residentes residencia dependientes usuarios comidas | résidents repas dépendantes autonomie confort | Bewohner Senioren Betreuung Pflege Mahlzeiten Angehörige`,
  },
  {
    name: 'medicine',
    near: ['care', 'therapy', 'pharmacy', 'dental', 'veterinary'],
    occupations: `
physician = doctor = general practitioner = GP = medical officer = hospitalist = surgeon | médico | médecin | Arzt = Ärztin = Facharzt = Assistenzarzt | médico | medico | arts
physician assistant = physician associate = PA-C
medical assistant = clinical assistant = CCMA = RMA | | assistant médical | medizinische Fachangestellte = MFA = Arzthelfer | | | doktersassistent
*EMT = emergency medical technician = NREMT | técnico en emergencias sanitarias = TES | ambulancier | Rettungssanitäter
*paramedic | paramédico | | Notfallsanitäter = Rettungsassistent > EMT
phlebotomist > phlebotomy
radiographer = radiologic technologist = radiology technologist = x-ray technician = x-ray technologist = rad tech = MRI technologist = CT technologist | técnico de radiodiagnóstico | manipulateur radio | MTRA | técnico de radiologia | tecnico di radiologia | radiodiagnostisch laborant > medical imaging
sonographer = ultrasound technologist > medical imaging
surgical technologist = surgical technician = operating department practitioner = ODP
respiratory therapist = RRT
medical coder = medical biller = coding specialist > medical coding
optometrist = optician | óptico | opticien | Augenoptiker | optometrista | ottico | opticien
dietitian = nutritionist | dietista = nutricionista | diététicien | Diätassistent | nutricionista | dietista | diëtist
audiologist = hearing aid dispenser = hearing instrument specialist = hearing aid audiologist | audiólogo = audioprotesista | audioprothésiste | Hörakustiker = Hörgeräteakustiker | | | audicien
sterile processing technician = sterile services technician = decontamination technician | técnico de esterilización | agent de stérilisation | Sterilisationsassistent > sterilisation
anaesthetic technician = anesthesia technician = dialysis technician = cardiac physiologist = ECG technician = perfusionist
radiation therapist = therapeutic radiographer = nuclear medicine technologist = dosimetrist
optical assistant = ophthalmic technician = ophthalmic assistant = orthoptist | | orthoptiste
emergency dispatcher = emergency call handler = 911 dispatcher = ambulance dispatcher | | assistant de régulation médicale | Leitstellendisponent`,
    credentials: `
ARRT
HCPC`,
    skills: `
ECG = EKG = electrocardiogram | electrocardiograma | électrocardiogramme
phlebotomy = venipuncture = venepuncture = blood draw = drew blood = draw blood = taking bloods = took bloods = blood collection | extracción de sangre = extracciones | prise de sang = prélèvements sanguins | Blutentnahme = Blutabnahme
injections = vaccination = immunisation = vaccines | inyectables = vacunación | | Injektionen = Impfungen
medical imaging = diagnostic imaging | radiodiagnóstico | imagerie médicale | Bildgebung
radiography = x-ray = radiograph = xray | radiografía | radiographie | Röntgen > medical imaging
MRI = magnetic resonance | resonancia magnética | IRM | MRT > medical imaging
computed tomography = CT | TAC > medical imaging
medical coding = ICD-10 = CPT = medical billing
HIPAA = patient confidentiality = patient privacy
prior authorization = insurance verification = verified insurance`,
    words: `patient clinic clinical diagnosis exam provider specimen ambulance referral treatment hospital medical scan | paciente consulta clínica diagnóstico ambulancia | patient cabinet diagnostic examens consultation | Patienten Praxis Sprechstunde Untersuchungen Diagnostik`,
  },
  {
    name: 'therapy',
    near: ['fitness', 'care'],
    occupations: `
physiotherapist = physical therapist = physio | fisioterapeuta | kinésithérapeute = masseur-kinésithérapeute | Physiotherapeut | fisioterapeuta | fisioterapista | fysiotherapeut > physiotherapy
occupational therapist = OTR | terapeuta ocupacional | ergothérapeute | Ergotherapeut | terapeuta ocupacional | terapista occupazionale | ergotherapeut > rehabilitation
speech therapist = speech and language therapist = speech language pathologist = SLP | logopeda | orthophoniste | Logopäde | fonoaudiólogo | logopedista | logopedist
massage therapist = masseur | masajista | | | massoterapeuta | massaggiatore
podiatrist = chiropodist = foot health practitioner | podólogo | podologue = pédicure-podologue | Podologe | | podologo
chiropractor = osteopath = acupuncturist | osteópata = quiropráctico | ostéopathe = chiropracteur | Heilpraktiker = Chiropraktiker
prosthetist = orthotist = orthotic technician | técnico ortopédico | orthoprothésiste | Orthopädietechniker
sports therapist = athletic trainer = exercise physiologist = kinesiologist`,
    skills: `
rehabilitation = rehab | rehabilitación | rééducation | Reha
physiotherapy = physical therapy | fisioterapia | kinésithérapie | Physiotherapie = Krankengymnastik > rehabilitation
musculoskeletal = MSK = orthopaedic = orthopedic = ortho | traumatología | orthopédie | Orthopädie
manual therapy = joint mobilisation = soft tissue | terapia manual | thérapie manuelle | manuelle Therapie
exercise prescription = therapeutic exercise = exercise programme = exercise program = exercise plan | ejercicio terapéutico`,
    words: `patient caseload outpatient gait injury stroke mobility treatment spinal knee shoulder pain | paciente lesiones tratamiento dolor | patient séances lésions douleur | Patienten Behandlung Therapie Schmerzen`,
  },
  {
    name: 'pharmacy',
    occupations: `
pharmacist | farmacéutico | pharmacien | Apotheker | farmacêutico | farmacista | apotheker > dispensing
pharmacy technician = pharmacy tech = dispenser = dispensing assistant = pharmacy assistant | técnico de farmacia = auxiliar de farmacia | préparateur en pharmacie | PTA | técnico de farmácia | | apothekersassistent > dispensing`,
    credentials: `
CPhT = PTCB = certified pharmacy technician = ExCPT > pharmacy technician
GPhC`,
    skills: `
dispensing = filled prescriptions = fill prescriptions = prescription processing = filled scripts | dispensación | délivrance | Arzneimittelabgabe
compounding = IV admixture = USP 797 | formulación magistral | préparations magistrales | Rezeptur
controlled substances = controlled drugs = narcotics | estupefacientes | stupéfiants | Betäubungsmittel`,
    words: `prescription pharmacy dose refill drug medication prescriber formulary script | recetas farmacia medicamentos | ordonnances officine médicaments pharmacie | Rezepte Apotheke Arzneimittel`,
  },
  {
    name: 'dental',
    occupations: `
dentist = dental surgeon | dentista = odontólogo | dentiste | Zahnarzt | dentista | dentista = odontoiatra | tandarts
dental assistant = dental nurse = RDA | auxiliar dental = auxiliar de odontología | assistant dentaire | zahnmedizinische Fachangestellte = ZFA = Zahnarzthelfer | auxiliar de saúde bucal | assistente alla poltrona | tandartsassistent
dental hygienist = RDH | higienista dental = higienista bucodental | hygiéniste dentaire | Dentalhygieniker | higienista oral | igienista dentale | mondhygiënist
dental technician = dental technologist = dental lab technician = dental ceramist = denturist | protésico dental | prothésiste dentaire | Zahntechniker | protético | odontotecnico | tandtechnicus`,
    credentials: `
GDC`,
    skills: `
chairside = four-handed | | fauteuil | Stuhlassistenz = Behandlungsassistenz
root planing = scale and polish = prophylaxis = prophy = dental cleaning | tartrectomía | détartrage | Prophylaxe = Zahnreinigung
bitewing = panoramic x-ray = dental radiography > radiography
dental software
Dentrix > dental software
Eaglesoft > dental software`,
    words: `dental oral teeth tooth periodontal crown filling extraction impression fluoride sealant orthodontic implant | dental bucal implantes ortodoncia | dentaire empreintes implants | Zahn Zahnarztpraxis Abdrücke Füllungen`,
  },
  {
    name: 'veterinary',
    occupations: `
veterinarian = vet = veterinary surgeon | veterinario | vétérinaire | Tierarzt | veterinário | veterinario | dierenarts
veterinary nurse = veterinary technician = vet tech = vet nurse = RVN = RVT = LVT = CVT | auxiliar veterinario = ATV | auxiliaire vétérinaire = ASV | tiermedizinische Fachangestellte = TFA
animal carer = kennel assistant = kennel attendant = dog groomer = groomer = zookeeper | peluquero canino | soigneur | Tierpfleger | tosador | toelettatore | dierenverzorger
dog trainer = dog handler = dog walker = pet sitter = animal behaviourist | adiestrador canino | éducateur canin | Hundetrainer`,
    skills: `
anaesthesia = anesthesia = anaesthetic = anesthetic | anestesia | anesthésie | Narkose = Anästhesie`,
    words: `animal dog cat pet canine feline kennel spay neuter equine veterinary | animales perros gatos mascotas | animaux chiens chats | Tiere Hunde Katzen Tierarztpraxis`,
  },
];
