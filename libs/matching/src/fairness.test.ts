import { expect, test } from '@jest/globals';
import { DEFAULT_WEIGHTS } from '@muster/contracts/plain';
import { readResume } from '@muster/resume';
import { PDF_LAYOUTS, resumeAsDocx, resumeAsPdf } from '@muster/sample-resumes';
import fc from 'fast-check';
import { evaluate } from './evaluate';
import { NOW, score, WELDER, WELDING_JOB } from './test-support';

const withoutOffsets = (evaluation) =>
  JSON.stringify(evaluation, (key, value) => (key === 'start' || key === 'end' ? undefined : value));

test('name and contact details never change an evaluation, even when they spell a skill', async () => {
  const job = {
    ...WELDING_JOB,
    skills: [...WELDING_JOB.skills, 'Ruby', 'Julia', 'Python', 'Phoenix', 'Mason', 'Steel'],
  };
  const person = fc.record({
    name: fc
      .tuple(
        fc.constantFrom('Ruby', 'Julia', 'Mohammed', 'Zoë'),
        fc.constantFrom('Mason', 'Steel', 'Nguyen', 'de la Cruz'),
      )
      .map((names) => names.join(' ')),
    email: fc.constantFrom('python@example.com', 'ruby.mason@example.org', undefined),
    phone: fc.constantFrom('+44 7700 900123', '(503) 555-0142'),
    location: fc.constantFrom('Phoenix, AZ', 'Lagos, Nigeria', undefined),
  });
  const evaluationOf = async (details, layout) => {
    const resume = await readResume(await resumeAsPdf({ ...WELDER, ...details }, layout));
    return withoutOffsets(evaluate({ resume, job, weights: DEFAULT_WEIGHTS, now: NOW }));
  };
  await fc.assert(
    fc.asyncProperty(person, fc.constantFrom(...PDF_LAYOUTS), async (details, layout) => {
      expect(await evaluationOf(details, layout)).toBe(await evaluationOf({}, layout));
    }),
    { seed: 2, numRuns: 30 },
  );
});

test('saying something again gains nothing', async () => {
  const [role] = WELDER.experience;
  const once = (await score(WELDER, WELDING_JOB)).overallScore.value;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...role.bullets)),
      fc.integer({ min: 1, max: 3 }),
      async (again, copies) => {
        const experience = Array(copies).fill({ ...role, bullets: [...role.bullets, ...again] });

        expect((await score({ ...WELDER, experience }, WELDING_JOB)).overallScore.value).toBe(once);
      },
    ),
    { seed: 4, numRuns: 10 },
  );
});

test('whatever is written, scores stay in range and every credit quotes the resume exactly', async () => {
  const word = fc.oneof(
    fc.constantFrom(
      'MIG',
      'C++',
      'welded',
      'no experience',
      '3 years',
      'BSN',
      'or',
      '(',
      '.',
      ',',
      '😀',
      '{{x}}',
      '$t(method)',
    ),
    fc.string({ unit: 'grapheme', maxLength: 5 }),
  );
  const line = fc.array(word, { maxLength: 40, size: 'max' }).map((words) => words.join(' '));
  const lines = fc.array(line, { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(line, lines, line, lines, async (summary, bullets, description, requirements) => {
      const resume = await readResume(
        await resumeAsDocx({ ...WELDER, summary, experience: [{ ...WELDER.experience[0], bullets }] }),
      );
      const job = {
        title: 'Welder',
        description,
        requirements,
        skills: requirements.map((text) => text.slice(0, 12)),
      };
      const evaluation = evaluate({ resume, job, weights: DEFAULT_WEIGHTS, now: NOW });

      for (const value of [evaluation.overallScore.value, evaluation.confidence.value]) {
        expect(value).toBeGreaterThanOrEqual(0);
        expect(value).toBeLessThanOrEqual(100);
      }
      for (const { verdict, evidence } of evaluation.requirements) {
        expect(evidence.length > 0).toBe(verdict !== 'missing');
        for (const { quote, start, end } of evidence) expect(resume.text.slice(start, end)).toBe(quote);
      }
    }),
    { seed: 6, numRuns: 40 },
  );
});

test('a job’s words stay text in the sentences written about it', async () => {
  const { overallScore } = await score(WELDER, { title: 'Florist', skills: ['$t(method) {{met}} <b>'] });

  expect(overallScore.reasoning).toBe('No sign of $t(method) {{met}} <b> or similar work.');
});
