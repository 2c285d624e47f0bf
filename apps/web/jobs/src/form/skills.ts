const SKILL_CHARACTERS = 100;

/** A comma or a semicolon that is not in brackets, or inside a number. */
const SEPARATOR = /(?:;|,(?!\d))(?![^()]{0,100}\))/;

/** A list that was typed or pasted as one entry becomes a skill for each item. Those already there stay whole. */
export function skillsAfter(before: string[], entered: string[]): string[] {
  const skills = entered.flatMap((entry) =>
    before.includes(entry)
      ? [entry]
      : entry.split(SEPARATOR).map((item) => item.trim().slice(0, SKILL_CHARACTERS)),
  );
  const keys = skills.map((skill) => skill.toLowerCase());
  return skills.filter((skill, index) => skill && keys.indexOf(skill.toLowerCase()) === index);
}
