import { expect, test } from '@jest/globals';
import { DEFAULT_WEIGHTS, newJob } from '@muster/contracts';
import { readResume } from '@muster/resume';
import { resumeAsPdf } from '@muster/sample-resumes';
import fc from 'fast-check';
import { evaluate } from '../evaluate';
import { NOW, WELDER, WELDING_JOB } from '../test-support';
import { briefOf } from './brief';
import { checkAnswer, questionOf, withoutDetails } from './ruling';

const job = newJob.parse({ ...WELDING_JOB, skills: [...WELDING_JOB.skills, 'Lifting loads', 'Java'] });

async function judged(draft = {}) {
  const resume = await readResume(await resumeAsPdf({ ...WELDER, ...draft }));
  const brief = briefOf(resume, job, NOW);
  /** The model finds nothing, but for the requirements named. */
  const ruling = (byLabel) => {
    const judgements = brief.requirements.map(({ text }, index) => {
      const [verdict, ...quotes] = byLabel[text] ?? ['missing'];
      return { requirement: index + 1, verdict, quotes };
    });
    return checkAnswer({ judgements }, brief, 'test-model');
  };
  const withRulings = (rulings) => evaluate({ resume, job, weights: DEFAULT_WEIGHTS, now: NOW, rulings });
  const requirement = (label, ...judgement) =>
    withRulings({ model: ruling({ [label]: judgement }) }).requirements.find((one) => one.label === label);
  return { resume, brief, ruling, withRulings, requirement };
}

test('the model is sent the same words whoever the candidate is', async () => {
  const other = {
    name: 'Bartholomew Nakamura-Diaz',
    email: 'b.n.d@example.org',
    phone: '+44 20 7946 0958',
    location: 'Leeds, UK',
  };
  const [one, two] = await Promise.all([judged(), judged(other)]);
  const { material } = questionOf(one.brief);
  expect(questionOf(two.brief).material).toBe(material);
  expect(material).toContain('Cut plate on a plasma table');
  expect(material).not.toMatch(/Quill|example\.com|555|Salem/);
});

test('a name that the reader missed is hidden by what the candidate typed', async () => {
  const { brief, resume } = await judged({ summary: 'Friends say that OTTOLINE welds well.' });
  const { material } = questionOf(
    withoutDetails(brief, { firstName: 'Ottoline', lastName: 'Quill' }, resume.personalInfo),
  );
  expect(material).toContain('Friends say that [hidden] welds well.');
});

test('each part of a name and the town are hidden anywhere, except a word that the job asks for', async () => {
  const { brief } = await judged({ summary: 'Quill Welding of Tacoma will teach Java to Will.' });
  const { material } = questionOf(
    withoutDetails(brief, { firstName: 'Will Java', lastName: 'Diaz-Quill', location: 'Tacoma, WA' }),
  );
  expect(material).toContain('[hidden] Welding of [hidden] will teach Java to [hidden].');
});

test('a true quote is found despite its spacing and case, and is given in the resume’s own letters', async () => {
  const { requirement, resume } = await judged();
  const { verdict, judgedBy, evidence } = requirement('Lifting loads', 'met', ' cut  PLATE\non a plasma ');
  expect([verdict, judgedBy]).toEqual(['met', 'model']);
  expect(evidence.map(({ quote, start, end }) => [quote, resume.text.slice(start, end)])).toEqual([
    ['Cut plate on a plasma', 'Cut plate on a plasma'],
  ]);
});

test.each([
  ['invented', ['Wrote Java for ten years']],
  ['part of a word', ['Java']],
  ['partly invented', ['JavaScript', 'Certified Java expert']],
  ['a hidden detail', ['Ada Quill']],
  ['only a pattern', ['.*']],
  ['only function words', ['on a']],
  ['absent', []],
])('a judgement whose quote is %s gives way to the built-in one', async (_, quotes) => {
  const { requirement } = await judged({ skills: ['JavaScript'] });
  expect(requirement('Java', 'met', ...quotes)).toMatchObject({ verdict: 'missing', judgedBy: 'built-in' });
});

test('a quote from dated work earns more than one from a list, and the method is named', async () => {
  const { ruling, withRulings } = await judged();
  const [inWork, inList] = ['Fabricated steel frames', 'Grinding'].map(
    (quote) => withRulings({ model: ruling({ Java: ['met', quote] }) }).overallScore,
  );
  expect(inWork.value).toBeGreaterThan(inList.value);
  expect(inWork.calculationMethod).toContain('test-model');
});

test('an answer that is mostly unusable is no ruling', async () => {
  const { brief } = await judged();
  const invented = brief.requirements.map((_, index) => ({
    requirement: index + 1,
    verdict: 'met',
    quotes: ['Won a prize'],
  }));
  for (const judgements of [[], invented, [{ requirement: 999, verdict: 'missing', quotes: [] }]])
    expect(checkAnswer({ judgements }, brief, 'test-model')).toBeUndefined();
});

test('whatever the model quotes, the evidence is the resume’s own text', async () => {
  const { requirement, resume } = await judged();
  const excerpt = fc
    .tuple(fc.nat(resume.text.length), fc.nat(40))
    .map(([at, length]) => resume.text.slice(at, at + length));
  fc.assert(
    fc.property(fc.oneof(excerpt, fc.string({ unit: 'binary' })), (given) => {
      const { verdict, evidence } = requirement('Java', 'met', given);
      expect(evidence.length).toBe(verdict === 'met' ? 1 : 0);
      for (const { quote, start, end } of evidence) expect(resume.text.slice(start, end)).toBe(quote);
    }),
    { seed: 1 },
  );
});

test('a recruiter’s correction outranks the model where it changes something', async () => {
  const { ruling, withRulings, resume } = await judged();
  const corrections = { skills: [...resume.parsedData.skills, { name: 'Java' }] };
  const { requirements } = withRulings({ model: ruling({}), corrections });
  expect(requirements.filter(({ verdict }) => verdict !== 'missing')).toMatchObject([
    { label: 'Java', evidence: [] },
  ]);
});

test('a score far from the built-in one is left to a person', async () => {
  const { ruling, withRulings } = await judged();
  const { confidence } = withRulings({ model: ruling({}) });
  expect(withRulings({}).confidence.value).toBeGreaterThan(50);
  expect(confidence.value).toBeLessThan(50);
  expect(confidence.factors.at(-1).factor).toBe('Agreement');
});

test('what a recruiter removes or rewrites is no evidence, for either method', async () => {
  const { ruling, withRulings, resume } = await judged({
    summary: 'Writes Java daily.',
    skills: ['Grinding', 'Java'],
  });
  const java = (rulings) => withRulings(rulings).requirements.find(({ label }) => label === 'Java').verdict;
  const skills = resume.parsedData.skills.filter(({ name }) => name !== 'Java');
  const corrections = { skills, summary: 'Welds daily.' };
  expect([java({}), java({ corrections: { skills } })]).not.toContain('missing');
  expect(java({ corrections })).toBe('missing');
  expect(java({ corrections, model: ruling({ Java: ['met', 'Writes Java'] }) })).toBe('missing');
});
