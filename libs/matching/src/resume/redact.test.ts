import { expect, test } from '@jest/globals';
import { DEFAULT_WEIGHTS } from '@muster/contracts/plain';
import { readResume } from '@muster/resume';
import fc from 'fast-check';
import { evaluate } from '../evaluate';
import { examine } from '../examine';
import { NOW } from '../test-support';

const JOB = {
  title: 'Welder',
  description: 'Weld frames in Leeds for German and Polish clients. A single shift.',
  skills: ['TIG', 'German', 'Polish', 'Leeds'],
};
const CAREER = `Experience
Welder, Harbour Steel, Jan 2019 – Present
- Welded stainless frames by TIG for hospitals, schools and two swimming pools
- Taught 16-year-olds on placement to grind, measure and keep a tidy bench`;
const resumeOf = (top, bottom = '', summary = 'Careful welder') =>
  readResume(
    Buffer.from(`Ada Quill\nada@example.com\n${top}\n\nSummary\n${summary}\n\n${CAREER}\n\n${bottom}\n`),
  );

const LABELS = [
  ['Date of birth', 'Age', 'Gender', 'Nationality', 'Marital status', 'Postcode'],
  ['Fecha de nacimiento', 'Edad', 'Sexo', 'Nacionalidad', 'Estado civil', 'Código postal'],
  ['Date de naissance', 'Âge', 'Sexe', 'Nationalité', 'Situation familiale', 'Code postal'],
  ['Geburtsdatum', 'Alter', 'Geschlecht', 'Staatsangehörigkeit', 'Familienstand', 'PLZ'],
  ['Data de nascimento', 'Idade', 'Gênero', 'Nacionalidade', 'Estado civil', 'CEP'],
  ['Data di nascita', 'Età', 'Sesso', 'Cittadinanza', 'Stato civile', 'Indirizzo'],
];
const LAYOUTS = [
  (labels, values) => labels.map((label, at) => `${label}: ${values[at]}`).join('\n'),
  (labels, values) => labels.map((label, at) => `${label}\t${values[at]}`).join('\n'),
  (labels, values) => labels.map((label, at) => `${label}: ${values[at]}`).join(' | '),
  (labels, values) => `${labels.join('\t')}\n${values.join('\t')}`,
];
const values = fc.tuple(
  fc.constantFrom('14.03.1961', '2 May 2001'),
  fc.constantFrom('64', '24'),
  fc.constantFrom('Female', 'männlich'),
  fc.constantFrom('German', 'Polish', 'Nigerian'),
  fc.constantFrom('Single', 'Widowed'),
  fc.constantFrom('LS1 4AP Leeds', '75011'),
);

test('personal details are hidden and move nothing, in six languages and any layout', async () => {
  const outcomeOf = (resume) => {
    const { overallScore, confidence } = evaluate({ resume, job: JOB, weights: DEFAULT_WEIGHTS, now: NOW });
    return [overallScore.value, confidence.value];
  };
  const plain = outcomeOf(await resumeOf(''));
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...LABELS),
      fc.constantFrom(...LAYOUTS),
      values,
      fc.boolean(),
      async (labels, layOut, details, atTop) => {
        const block = layOut(labels, details);
        const resume = await (atTop ? resumeOf(block) : resumeOf('', `Personal details\n${block}`));
        const { visibleText } = examine(resume, JOB, NOW);

        for (const detail of ['Quill', ...details]) expect(visibleText).not.toContain(detail);
        expect(outcomeOf(resume)).toEqual(plain);
      },
    ),
    { seed: 5, numRuns: 80 },
  );
});

test.each([
  ['A 34-year-old welder, married, and a British citizen', /34|married|British/],
  ['Welder, born on 3 March 1980 in Lagos, mother of two', /1980|Lagos|mother/],
  ['Ms Quill is a welder. Ada has won prizes (she/her)', /Quill|Ada|she/],
  ['Soldadora nacida el 3 de marzo de 1980, casada, de nacionalidad peruana, welder', /1980|casada|peruana/],
  ['Soudeuse née le 03/03/1980 à Dakar, mariée, de nationalité belge, welder', /1980|Dakar|mariée|belge/],
  ['Schweißerin, 44 Jahre alt, geb. 03.03.1980 in Izmir, verheiratet, welder', /44|1980|Izmir|verheiratet/],
])('details inside “%s” are hidden, and the rest is kept', async (summary, details) => {
  const { visibleText } = examine(await resumeOf('', '', summary), JOB, NOW);

  expect(visibleText).not.toMatch(details);
  expect(visibleText).toMatch(/Summary\n.*welder/i);
  expect(visibleText).toContain('Taught 16-year-olds on placement');
});

test('a line of details with no labels is hidden, but not a licence on it', async () => {
  const { visibleText } = examine(
    await resumeOf('14 Mill Lane, Leeds | 03/03/1980 | Polish | Female | Driving licence'),
    JOB,
    NOW,
  );

  expect(visibleText).not.toMatch(/Mill|1980|Polish|Female/);
  expect(visibleText).toContain('Driving licence');
});
