import type { ParsedData } from '@muster/contracts';
import { fold, splitOutsideBrackets } from '../layout/words';
import { linesAbout, type Section } from '../sections/split';
import { isLanguage } from './languages';
import { isLevel } from './levels';
import { distinct, locatorIn } from './spans';

type Skill = ParsedData['skills'][number];

const SEPARATOR = /[,;|•·▪●◦、]| \/ /g;
const LEAD_IN = /^(?:and|or|&|(?:advanced|proficient|fluent|skilled|experienced|familiar) (?:in|with)) /i;
const MAX_WORDS = 6;
const MAX_LENGTH = 60;

function skillsOf(item: string): Skill[] {
  if (item.length > 4 * MAX_LENGTH) return [];
  const text = item.replace(LEAD_IN, '').replace(/\.$/, '');
  const [, name = text, aside] = /^([^():]+)(?: \(| [-–—] |: )([^()]+)\)?$/.exec(text) ?? [];
  if (aside && isLevel(aside)) return [{ name, level: aside }];
  const names = aside?.includes(',') ? [name, ...aside.split(',').map((part) => part.trim())] : [text];
  return names
    .filter(
      (skill) => /\p{L}/u.test(skill) && skill.length <= MAX_LENGTH && skill.split(' ').length <= MAX_WORDS,
    )
    .filter((skill) => !isLevel(skill) && !/@|:$|https?:/.test(skill))
    .map((skill) => ({ name: skill }));
}

/** "Tools: drill, lathe" lists two skills, and "Spanish: fluent" one. */
function withoutGroupLabel(text: string): string {
  const [label] = /^[^:,]{1,40}:\s?/.exec(text) ?? [''];
  const rest = text.slice(label.length);
  return isLevel(rest.split(',', 1)[0] ?? '') ? text : rest;
}

export function readSkills(sections: Section[]): Skill[] {
  const skills = linesAbout(sections, 'skills').flatMap((line) => {
    const locate = locatorIn(line);
    return line.text
      .replaceAll(':\t', ': ')
      .split('\t')
      .flatMap((cell) => {
        const listed = withoutGroupLabel(cell);
        locate(cell.slice(0, cell.length - listed.length));
        return splitOutsideBrackets(listed, SEPARATOR)
          .flatMap(skillsOf)
          .map((skill) => ({ ...skill, source: locate(skill.name) }));
      });
  });
  const isSpoken = ({ name }: Skill): boolean => isLanguage(name.split(/ ?[(:–-]/, 1)[0] ?? '');
  return distinct(skills, ({ name }) => fold(name)).filter((skill) => !isSpoken(skill));
}
