import { lexicon, meanings, phrasebook } from '../fields/vocabulary/lexicon';

export type SectionKind =
  | 'contact'
  | 'summary'
  | 'experience'
  | 'education'
  | 'skills'
  | 'certifications'
  | 'references'
  /** Volunteering and projects, which look like jobs. */
  | 'unpaid'
  | 'other';

/** The word that names a section. Each list opens with English, Spanish, French, German, Portuguese and Italian. */
export const NOUNS = meanings<SectionKind>(
  {
    references:
      'references referees reference referencias referenzen referenze referenties referencje referenser referanslar',
    experience: `experience experiences employment employments work career positions roles appointments internships placements jobs posts
      experiencia experiencias trayectoria empleo empleos prácticas parcours emplois stages carrière erfahrung erfahrungen
      werdegang berufspraxis laufbahn praktika tätigkeiten stationen trajetória empregos estágios esperienza esperienze
      carriera tirocini werkervaring ervaring loopbaan doświadczenie zatrudnienie praxe zkušenosti experiență tapasztalat
      arbetslivserfarenhet erfarenhet arbeidserfaring erhvervserfaring erfaring työkokemus deneyim deneyimi deneyimleri
      pengalaman iskustvo опыт досвід εμπειρία الخبرات الخبرة ניסיון 工作经历 工作经验 职业经历 实习经历 工作經歷 職歴 職務経歴 경력`,
    education: `education educational academic academics schooling degrees studies qualification educación formación estudios
      escolaridad formation formations études diplômes cursus scolarité ausbildung bildung bildungsweg bildungsgang studium
      schulbildung schule schullaufbahn educação formação escolaridade habilitações istruzione formazione studi opleiding
      opleidingen onderwijs wykształcenie edukacja vzdělání educație studii tanulmányok utbildning utdanning uddannelse
      koulutus eğitim pendidikan obrazovanje образование освіта εκπαίδευση التعليم השכלה 教育 教育背景 教育经历 学历 學歷 学歴 학력`,
    certifications: `certifications certification certificates licenses licences license licensure credentials registration
      registrations accreditations tickets certificaciones certificados licencias certificats habilitations permis zertifikate
      zertifizierungen führerschein führerscheine certificações certificazioni attestati abilitazioni patente patenti
      certificaten certyfikaty uprawnienia sertifikalar сертификаты 证书 资格证书 資格`,
    skills: `skills skill skillset competencies competences expertise technologies proficiencies proficiency strengths tools stack
      toolbox abilities capabilities languages attributes habilidades competencias conocimientos aptitudes destrezas idiomas
      informática langues informatique atouts logiciels qualités kenntnisse fähigkeiten kompetenzen sprachen stärken
      conhecimentos qualificações línguas competenze capacità conoscenze lingue vaardigheden talen umiejętności języki
      dovednosti competențe készségek färdigheter kompetenser språk sprog taidot osaaminen kielitaito beceriler yetenekler
      keahlian навыки навички языки δεξιότητες المهارات 技能 专业技能 语言 スキル 기술`,
    summary: `summary profile objective objectives about overview statement highlights introduction synopsis perfil resumen objetivo
      objetivos extracto profil objectif zusammenfassung kurzprofil resumo profilo presentazione sommario obiettivo profiel
      profiili podsumowanie özet 简介 个人简介 自我评价`,
    contact: `contact contacts details particulars contacto coordonnées kontakt kontaktdaten personalien contato contatos contatti
      recapiti personalia yhteystiedot iletişim контакты 联系信息 联系方式 个人信息 基本信息`,
    unpaid: `projects volunteer volunteering voluntary extracurricular extracurriculars curricular involvement proyectos voluntariado
      projets bénévolat bénévole associative associatif associatives projekte ehrenamt ehrenamtliches ehrenamtliche
      engagement projetos voluntário progetti volontariato vrijwilligerswerk wolontariat organisasi 项目 项目经历`,
    other: `awards honors honours achievements accomplishments publications interests hobbies activities leadership affiliations
      memberships courses coursework training trainings presentations conferences talks grants funding patents links additional
      recognition declaration miscellaneous workshops seminars intereses aficiones cursos premios publicaciones logros loisirs
      intérêt intérêts divers interessen hobbys weiterbildung weiterbildungen fortbildung fortbildungen sonstiges
      auszeichnungen interesses interessi hobby corsi pubblicazioni allegati cursussen zainteresowania kursy 兴趣`,
  },
  lexicon,
);

/** German and its neighbours join the qualifier to the noun. */
export const COMPOUNDS: [RegExp, SectionKind][] = [
  [/.erfahrung(?:en)?$|^berufstatigkeit/, 'experience'],
  [/.ausbildung$|^(?:berufs|hochschul)bildung$/, 'education'],
  [/.kenntnisse$|.kompetenzen$/, 'skills'],
];

/** Words that may stand beside the noun in a heading without making it anything else. */
export const QUALIFIERS =
  lexicon(`and of my me key core top main other selected select relevant related professional technical
  personal clinical teaching research industry job history background information info areas area qualifications executive
  development computer it soft hard tech software recent previous prior past earlier early current present community military
  service continuing record chronology nursing practical working paid higher further formal language digital special
  medical legal organizational organisational post attainment tertiary secondary character apprenticeship project continued cont d i ii iii iv v vi
  realizados y e de laboral laborales profesional profesionales académica académicos académico historial datos personales reglada
  et d centres professionnelle professionnelles professionnel professionnels informations techniques scolaire académique
  linguistiques informatiques und beruflicher berufliche praktische schulische schulischer schul akademische akademischer aus
  besondere weitere edv bisherige persönliche profissional profissionais histórico trabalho técnicas literárias
  di ed professionale professionali lavorativa lavorative lavoro personali tecniche linguistiche informatiche digitali
  zawodowe pracovní profesională szakmai iş bilgileri kerja radno работы роботи επαγγελματική العملية المهنية תעסוקתי și`);

/** They name a section only when no other noun does: "Work Authorization" is no heading, "Academic Projects" is not education. */
export const WEAK_NOUNS =
  lexicon(`work career academic educational additional leadership details training volunteer voluntary
  qualification engagement schule stages license permis patente reference proficiency informática informatique`);

export const PHRASES = meanings<SectionKind>(
  {
    education: `qualifications, academic profile, academic summary, academic credentials, educational profile, educational credentials,
      education summary, academic achievements, training and qualifications, qualifications and training, scholastics,
      datos académicos, antecedentes académicos, parcours scolaire, parcours académique, parcours universitaire,
      schulischer werdegang, akademischer werdegang, aus und weiterbildung, titoli di studio, titolo di studio,
      percorso formativo, percorso di studi, học vấn, riwayat pendidikan`,
    experience: `current post, current position, present position, current role, professional background, professional history, job history, military service, work profile, employment profile,
      employment summary, historial laboral, historial profesional, antecedentes laborales, vida laboral, histórico profissional,
      atuação profissional, percurso profissional, percorso professionale, berufliche tätigkeit, kinh nghiệm làm việc,
      riwayat pekerjaan`,
    contact: `personal information, personal info, personal data, get in touch, persönliche daten, persönliche angaben, persönliches,
      zur person, angaben zur person, datos personales, información personal, dados pessoais, informações pessoais,
      informação pessoal, dati personali, dati anagrafici, informazioni personali, informations personnelles, état civil,
      persoonlijke gegevens, dane osobowe, dane kontaktowe`,
    summary:
      'sobre mí, acerca de mí, sobre mim, à propos, à propos de moi, über mich, chi sono, su di me, over mij, o mnie, о себе',
    certifications: `bar admissions, bar admission, driving licence, driving license, driver’s license, drivers license, permis de conduire, carnet de conducir,
      permiso de conducir, patente di guida, carta de condução`,
    skills: 'software, savoir faire, savoir être',
    unpaid:
      'community service, community work, project experience, project details, project work, positions of responsibility, vie associative',
    other: `other, others, otros, autres, outros, altro, professional development, continuing education, additional information, formación complementaria, formación adicional,
      otros datos, otros datos de interés, información adicional, informations complémentaires, formations complémentaires,
      formação complementar, cursos complementares, informações adicionais, ulteriori informazioni, altre informazioni,
      fort und weiterbildung, fort und weiterbildungen`,
  },
  phrasebook,
);
