import type { Language } from '@muster/contracts';
import { asHtml, asPlainText, textAsHtml } from '@muster/rich-text';
import { existingItems, existingText, type Draft, type DraftRequest } from './draft';
import { de } from './templates/de';
import { en } from './templates/en';
import { es } from './templates/es';
import { fr } from './templates/fr';
import { isLearner, occupationOf } from './templates/occupations';
import type { TemplateWording } from './templates/wording';

const WORDINGS: Record<Language, TemplateWording> = { en, es, fr, de };

type Lines = (string | false | undefined)[];

const given = (lines: Lines): string[] => lines.filter((line): line is string => Boolean(line));

const comparable = (text: string): string => text.toLowerCase().replace(/\s+/g, ' ');

const newTo = (existing: string, lines: Lines): string[] =>
  given(lines).filter((line) => !comparable(existing).includes(comparable(line)));

/** Prose only: the job's page shows duties and requirements in lists of their own. */
function description(job: DraftRequest, words: TemplateWording): Draft {
  const { jobTitle, department, type, location } = job;
  const existing = asPlainText(existingText(job));
  const paragraphs = [
    [
      words.opening(jobTitle, department),
      type && words.types[type],
      location && words.places[location.type],
      location?.city && location.type !== 'remote' && words.city(location.city),
    ],
    [words.occupations[occupationOf(jobTitle)].summary],
    [words.closing],
  ].map((sentences) => newTo(existing, sentences).join(' '));
  return {
    content: given([existing, ...paragraphs]).join('\n\n'),
    contentHtml: asHtml(existingText(job)) + textAsHtml(paragraphs.join('\n\n')),
  };
}

function requirements(job: DraftRequest, words: TemplateWording): Lines {
  const { jobTitle, experience, education, skills = [], language = 'en' } = job;
  const occupation = words.occupations[occupationOf(jobTitle)];
  return [
    !isLearner(jobTitle) && job.type !== 'internship' && occupation.credential,
    experience && words.experience[experience],
    education && words.education[education],
    skills.length > 0 && words.skills(new Intl.ListFormat(language).format(skills)),
    ...occupation.requirements,
  ];
}

const responsibilities = ({ jobTitle, experience }: DraftRequest, words: TemplateWording): Lines => [
  ...words.occupations[occupationOf(jobTitle)].duties,
  experience && words.seniorDuties[experience],
];

/** A template cannot improve what someone wrote, so it keeps that and adds what is missing. */
export function draftFromTemplate(job: DraftRequest): Draft {
  const words = WORDINGS[job.language ?? 'en'];
  if (job.field === 'description') return description(job, words);
  const existing = existingItems(job);
  const lines = { requirements, responsibilities }[job.field](job, words);
  return { items: [...existing, ...newTo(existing.join('\n'), lines)] };
}
