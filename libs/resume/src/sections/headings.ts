import { wordSet, wordsOf } from '../layout/words';

export type SectionKind =
  'contact' | 'summary' | 'experience' | 'education' | 'skills' | 'certifications' | 'references' | 'other';

/** The word that names a section, in English, Spanish, French, German, Portuguese, Italian, Dutch and Chinese. */
const NOUNS: Record<SectionKind, string> = {
  references: 'references referees referencias referenzen referenze',
  experience: `experience experiences employment work career positions roles appointments internships placements
    experiencia experiencias trayectoria parcours berufserfahrung erfahrung werdegang berufspraxis esperienza
    esperienze werkervaring 工作经历 工作经验 职业经历 实习经历`,
  education: `education academic academics schooling degrees studies educacion formacion estudios formation formations
    etudes diplomes ausbildung bildung bildungsweg studium schulbildung educacao formacao istruzione formazione
    opleiding opleidingen 教育 教育背景 教育经历 学历`,
  certifications: `certifications certification certificates licenses licences licensure credentials registration
    registrations accreditations tickets certificaciones certificados certificats zertifikate zertifizierungen
    certificacoes certificazioni certificaten 证书 资格证书`,
  skills: `skills skill skillset competencies competences expertise technologies proficiencies strengths tools stack
    toolbox abilities capabilities languages habilidades competencias conocimientos aptitudes idiomas langues kenntnisse
    fahigkeiten kompetenzen sprachen competenze lingue vaardigheden talen 技能 专业技能 语言`,
  summary: `summary profile objective about overview statement highlights introduction perfil resumen objetivo profil
    objectif zusammenfassung kurzprofil resumo profilo profiel 简介 个人简介`,
  contact: 'contact contacts details contacto coordonnees kontakt contato contatti 联系信息 联系方式',
  other: `projects awards honors honours achievements accomplishments publications interests hobbies activities
    volunteer volunteering voluntary leadership involvement affiliations memberships courses coursework training
    presentations patents links extracurricular extracurriculars additional recognition proyectos intereses cursos
    voluntariado projets loisirs interets projekte interessen hobbys weiterbildung projetos progetti interessi
    项目 项目经历 兴趣`,
};

/** Words that may stand beside the noun in a heading without making it anything else. */
const QUALIFIERS =
  wordSet(`and of my me key core top main other selected relevant related professional technical personal
  clinical teaching research industry job history background information info areas area qualifications executive
  development computer it soft hard tech software recent previous prior community military service continuing
  y e et und de di laboral profesional academica professionnelle professionnelles professionnel informations techniques
  tecnicas beruflicher berufliche profissional professionale professionali lavorativa lavorative`);

/** They name a section only when no other noun does: "Work Authorization" is no heading, "Academic Projects" is not education. */
const WEAK_NOUNS = wordSet('work career academic additional leadership details training volunteer voluntary');
const UNPAID = wordSet('volunteer volunteering voluntary project projects extracurricular');

const KINDS = new Map(
  Object.entries(NOUNS).flatMap(([kind, nouns]) =>
    [...wordSet(nouns)].map((noun) => [noun, kind as SectionKind] as const),
  ),
);
const PHRASES = new Map<string, SectionKind>([
  ['qualifications', 'education'],
  ['academic qualifications', 'education'],
  ['educational background', 'education'],
  ['educational qualifications', 'education'],
  ['professional background', 'experience'],
  ['professional history', 'experience'],
  ['job history', 'experience'],
  ['military service', 'experience'],
  ['personal information', 'contact'],
  ['personliche daten', 'contact'],
  ['datos personales', 'contact'],
  ['dados pessoais', 'contact'],
  ['dati personali', 'contact'],
  ['informations personnelles', 'contact'],
  ['professional development', 'other'],
  ['continuing education', 'other'],
  ['software', 'skills'],
]);

export interface HeadingMatch {
  kind: SectionKind;
  /** Every word belongs to a heading. Otherwise it could also be a job title, like "Head of Customer Experience". */
  certain: boolean;
}

const MAX_LENGTH = 50;

export function matchHeading(text: string): HeadingMatch | undefined {
  if (text.length > MAX_LENGTH || /[\d@\t(]|\.$|:./.test(text)) return undefined;
  const words = wordsOf(text);
  const phrase = PHRASES.get(words.join(' '));
  if (phrase) return { kind: phrase, certain: true };

  const nouns = words.filter((word) => KINDS.has(word));
  const noun = nouns.find((word) => !WEAK_NOUNS.has(word)) ?? nouns[0];
  const kind = KINDS.get(noun ?? '');
  if (!noun || !kind || words.length > 5) return undefined;
  const certain = words.every((word) => KINDS.has(word) || QUALIFIERS.has(word));
  if (!certain && WEAK_NOUNS.has(noun)) return undefined;
  if (kind === 'experience' && words.some((word) => UNPAID.has(word))) return { kind: 'other', certain };
  if (kind === 'summary' && words.includes('skills')) return { kind: 'skills', certain };
  return { kind, certain };
}

export const isKnownHeading = (text: string): boolean => matchHeading(text)?.certain ?? false;
