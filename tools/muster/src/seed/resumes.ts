import { OCCUPATIONS, type Occupation } from '../demo/data/occupations';
import { STRENGTHS } from '../demo/data/people';
import type { Random } from './random';
import { ACHIEVEMENTS, ENDINGS, STEMS } from './words';

export type Trade = keyof typeof OCCUPATIONS;

/** Those among which people move, from the most skilled down. */
export const LADDERS: Trade[][] = [
  ['icuNurse', 'wardNurse', 'nursingAssistant'],
  ['electrician', 'houseElectrician', 'apprentice'],
  ['backendEngineer', 'javaEngineer', 'frontendDeveloper'],
  ['accountant', 'bookkeeper'],
  ['storeManager', 'cook'],
];

export const ladderOf = (trade: Trade): Trade[] =>
  LADDERS.find((ladder) => ladder.includes(trade)) ?? [trade];

export const placeName = (random: Random): string => random.one(STEMS) + random.one(ENDINGS);

const MONTH = new Intl.DateTimeFormat('en-US', { month: 'short', year: 'numeric' });

/** As plain text, without the contact lines. */
export function resumeIn(trade: Trade, random: Random, now: Date): string {
  const latest: Occupation = OCCUPATIONS[trade];
  const below = ladderOf(trade).slice(ladderOf(trade).indexOf(trade));
  const monthsAgo = (months: number): Date => new Date(now.getFullYear(), now.getMonth() - months);
  const achievements = random.some(ACHIEVEMENTS, ACHIEVEMENTS.length);
  let elapsed = 0;

  const roles = Array.from({ length: random.between(1, 4) }, (_, order) => {
    const { title, employers, work }: Occupation =
      OCCUPATIONS[order === 0 ? trade : random.one(random.chance(0.8) ? below : LADDERS.flat())];
    const end = order === 0 ? 'Present' : MONTH.format(monthsAgo(elapsed + 1));
    elapsed += random.between(6, 70);
    const lines = [
      ...random.some(work, random.between(2, 5)),
      ...achievements.splice(0, random.between(1, 3)),
    ];
    return [
      `${title}\t${MONTH.format(monthsAgo(elapsed))} - ${end}`,
      random.one(employers).replace(/^\S+/, placeName(random)),
      ...lines.map((line) => `- ${line.replace('#', String(random.between(3, 40)))}`),
    ].join('\n');
  });
  const certifications = (latest.certifications ?? []).filter(() => random.chance(0.85));
  return [
    `SUMMARY\n${latest.title}, with ${Math.ceil(elapsed / 12)} years in work. ${random.one(STRENGTHS)}`,
    `EXPERIENCE\n${roles.join('\n\n')}`,
    `EDUCATION\n${latest.studies[0]}\t${monthsAgo(elapsed).getFullYear()}\n${placeName(random)} College`,
    `SKILLS\n${random.some(latest.skills.split(', '), random.between(3, 9)).join(', ')}`,
    ...(certifications.length > 0
      ? [`CERTIFICATIONS\n${certifications.map((name) => `- ${name}`).join('\n')}`]
      : []),
  ].join('\n\n');
}
