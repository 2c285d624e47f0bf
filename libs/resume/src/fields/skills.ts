import type { ParsedData } from '@muster/contracts';
import { fold, splitOutsideBrackets } from '../layout/words';
import { linesAbout, type Section } from '../sections/split';

type Skill = ParsedData['skills'][number];

const SEPARATOR = /[,;|•·▪●◦、]| \/ /g;
const LEVEL_WORDS = `native fluent bilingual conversational basic beginner elementary intermediate advanced expert proficient
  professional nativo avanzado intermedio courant maternelle muttersprache fließend madrelingua fluente 母语 流利`;
const LEVEL = new RegExp(
  `^(?:(?:langue |native or )?(?:${LEVEL_WORDS.split(/\s+/).join('|')})|[ABC][12]|\\d{1,2}\\+? years?)(?: (?:speaker|proficiency|level))?$`,
  'i',
);
const LEAD_IN = /^(?:and|or|&|(?:advanced|proficient|fluent|skilled|experienced|familiar) (?:in|with)) /i;
const MAX_WORDS = 6;
const MAX_LENGTH = 60;

function skillsOf(item: string): Skill[] {
  if (item.length > 4 * MAX_LENGTH) return [];
  const text = item.replace(LEAD_IN, '').replace(/\.$/, '');
  const [, name = text, aside] = /^([^():]+)(?: \(| [-–—] |: )([^()]+)\)?$/.exec(text) ?? [];
  if (aside && LEVEL.test(aside)) return [{ name, level: aside }];
  const names = aside?.includes(',') ? [name, ...aside.split(',').map((part) => part.trim())] : [text];
  return names
    .filter(
      (skill) => /\p{L}/u.test(skill) && skill.length <= MAX_LENGTH && skill.split(' ').length <= MAX_WORDS,
    )
    .filter((skill) => !LEVEL.test(skill) && !/@|:$|https?:/.test(skill))
    .map((skill) => ({ name: skill }));
}

/** "Tools: drill, lathe" lists two skills, and "Spanish: fluent" one. */
function withoutGroupLabel(text: string): string {
  const [label] = /^[^:,]{1,40}:\s?/.exec(text) ?? [''];
  const rest = text.slice(label.length);
  return LEVEL.test(rest.split(',', 1)[0] ?? '') ? text : rest;
}

export function readSkills(sections: Section[]): Skill[] {
  const skills = linesAbout(sections, 'skills')
    .flatMap(({ text }) => text.replaceAll(':\t', ': ').split('\t'))
    .flatMap((cell) => splitOutsideBrackets(withoutGroupLabel(cell), SEPARATOR))
    .flatMap(skillsOf);
  const byName = new Map<string, Skill>();
  for (const skill of skills) if (!byName.has(fold(skill.name))) byName.set(fold(skill.name), skill);
  return [...byName.values()];
}
