import { expect, test } from '@jest/globals';
import { languageOf } from './language/detect';
import { tokensOf } from './language/tokens';
import { score } from './test-support';

const role = (title, dates, ...bullets) => ({ title, company: 'Orme', dates, bullets });
const evaluationOf = (job, ...experience) => score({ experience }, job);
const valueOf = async (job, ...experience) => (await evaluationOf(job, ...experience)).overallScore.value;

// A trade that the vocabulary lacks.
const COOPER = {
  title: 'Whisky Cooper',
  description:
    'You will joint oak staves, rivet hoops, char casks and test them for leaks. You need 3 years of experience.',
};

test('in an unknown trade, the lines rank the same work, a neighbouring one and another', async () => {
  const same = await valueOf(
    COOPER,
    role(
      'Workshop Lead',
      '2018 – Present',
      'Jointed oak staves for hogsheads',
      'Riveted hoops and charred casks',
      'Cured leaks with reed',
    ),
  );
  const neighbour = await valueOf(
    COOPER,
    role('Sawyer', '2018 – Present', 'Sawed oak and ash', 'Stacked boards to dry', 'Sharpened blades'),
  );
  const other = await valueOf(COOPER, role('Cashier', '2018 – Present', 'Scanned groceries'));

  expect(same).toBeGreaterThan(70);
  expect(neighbour).toBeLessThan(30);
  expect(neighbour).toBeGreaterThan(other);
});

test('many years in a neighbouring trade do not meet a few in this one', async () => {
  const { requirements } = await evaluationOf(
    { title: 'Roofer', requirements: ['2 years of experience'] },
    role('Plasterer', '2001 – Present', 'Skimmed ceilings'),
  );

  expect(requirements.find(({ label }) => label.includes('2 years')).verdict).not.toBe('met');
});

test('a title that the job’s own contains counts for more than one that shares its last word', async () => {
  const job = { title: 'Glassblowing Workshop Demonstrator' };

  expect(await valueOf(job, role('Glassblowing Specialist', '2018 – Present'))).toBeGreaterThan(
    await valueOf(job, role('Cookware Demonstrator', '2018 – Present')),
  );
});

test('a driving licence earns little with no related work behind it', async () => {
  const { overallScore } = await score(
    {
      experience: [role('Cashier', '2018 – Present', 'Scanned groceries')],
      certifications: ['Driving licence'],
    },
    { title: 'Roofer', requirements: ['Driving licence'] },
  );

  expect(overallScore.value).toBeLessThan(10);
});

test('words that are another language’s only without their accents do not decide the language', () => {
  expect(languageOf(tokensOf('Có thể làm việc theo ca và có thẻ an toàn'))).toBe('other');
});
