import { describe, expect, test } from '@jest/globals';
import { DEFAULT_WEIGHTS, MINIMUM_CONFIDENCE } from '@muster/contracts/plain';
import { score, verdictsOf, WELDER, WELDING_JOB } from './test-support';

const role = (title, dates, ...bullets) => ({ title, company: 'Orme', dates, bullets });
const valueOf = async (draft, job, weights?) => (await score(draft, job, weights)).overallScore.value;

const HELPER = {
  ...WELDER,
  summary: undefined,
  experience: [role('Welder’s Helper', '2023 – Present', 'Tacked parts with MIG, following blueprints')],
};
const STUFFER = {
  skills: [...WELDING_JOB.skills, 'Welding'],
  summary: `${WELDING_JOB.description} ${WELDING_JOB.skills.join(' ')}`,
  experience: [role('Cashier', '2015 – Present', 'Served customers')],
};
const FLORIST = {
  summary: 'Florist with an eye for colour and a loyal following of wedding planners.',
  experience: [
    role(
      'Florist',
      '2010 – Present',
      'Designed arrangements for 60 weddings a year',
      'Ordered stock and trained Saturday staff',
    ),
  ],
  education: [{ degree: 'B.A. in Art', institution: 'Wharfe College', year: '2009' }],
};

describe('a fabricator hires a welder', () => {
  test('a welder who uses other words for the same things is a clear fit', async () => {
    const evaluation = await score(WELDER, WELDING_JOB);

    expect(evaluation.overallScore.value).toBeGreaterThan(80);
    expect(evaluation.overallScore.reasoning).toBe(
      'Meets everything required, including MIG, TIG, and Blueprint reading.',
    );
    expect(evaluation.requirements[0].evidence[0].quote).toBe(WELDER.experience[0].bullets[0]);
    expect(evaluation.confidence.value).toBeGreaterThanOrEqual(MINIMUM_CONFIDENCE);
  });

  test('a helper is left to the recruiter, ahead of someone who pasted the advert, and a florist comes last', async () => {
    const [helper, stuffer, florist] = await Promise.all(
      [HELPER, STUFFER, FLORIST].map((draft) => valueOf(draft, WELDING_JOB)),
    );

    expect(helper).toBeGreaterThan(30);
    expect(helper).toBeLessThan(70);
    expect(stuffer).toBeLessThan(30);
    expect(florist).toBeLessThanOrEqual(stuffer);
  });

  test('a title and a description alone give the same order', async () => {
    const job = {
      title: 'Welder',
      description:
        'We need a welder to fabricate steel frames. You must know MIG and TIG, and read blueprints.',
    };
    const [welder, helper, florist] = await Promise.all(
      [WELDER, HELPER, FLORIST].map((draft) => valueOf(draft, job)),
    );

    expect(welder).toBeGreaterThan(80);
    expect(helper).toBeLessThan(70);
    expect(florist).toBeLessThan(Math.min(helper, 30));
  });

  test('an advert pasted with non-breaking spaces scores the same', async () => {
    const pasted = JSON.parse(JSON.stringify(WELDING_JOB).replaceAll(' ', '\u00A0'));

    expect(await score(WELDER, pasted)).toEqual(await score(WELDER, WELDING_JOB));
  });

  test('a degree alone does not lift another trade over the rejection threshold', async () => {
    expect(
      await valueOf(FLORIST, { title: 'Welder', skills: ['MIG'], education: 'high-school' }),
    ).toBeLessThan(30);
  });
});

describe('skills', () => {
  const verdict = async (skill, line) =>
    verdictsOf(
      await score(
        { experience: [role('Analyst', '2019 – 2024', line)] },
        { title: 'Analyst', skills: [skill] },
      ),
    )[skill];

  test.each([
    ['Kubernetes', 'Moved our services to k8s'],
    ['SQL', 'Tuned Postgres for reporting'],
    ['Electronic health records', 'Charted in Epic'],
    ['Reconciliations', 'Reconciled 40 accounts'],
    ['Mentoring', 'Was a mentor to new staff'],
    ['Terraform', 'Wrote a plan to adopt Terraform, and carried it out'],
    ['Go', 'Rewrote the scheduler in Go.'],
    ['R', 'Modelled demand with Python and R'],
    ['C#', 'Wrote C#/.NET tools'],
    ['Python', 'No experience of Java, but wrote Python daily'],
  ])('%s is met by “%s”', async (skill, line) => {
    expect(await verdict(skill, line)).toBe('met');
  });

  test.each([
    ['Java', 'Wrote JavaScript for the shop'],
    ['C', 'Wrote C++ and C# for the C-suite'],
    ['Go', 'Helped customers go online before the Go-live'],
    ['R', 'Worked in R&D under Jane R. Smith'],
    ['Excel', 'Helped pupils excel at maths'],
    ['React', 'React to alarms within a minute'],
    ['PostgreSQL', 'Wrote SQL reports'],
    ['Python', 'No professional experience with Python'],
    ['Python', 'Have never used Python'],
  ])('%s is not met by “%s”', async (skill, line) => {
    expect(await verdict(skill, line)).toBe('missing');
  });

  test('one shown in dated work counts for more than one in a list', async () => {
    const job = { title: 'Analyst', skills: ['Tableau'] };
    const shown = await valueOf(
      { experience: [role('Analyst', '2019 – 2024', 'Built dashboards in Tableau')] },
      job,
    );
    const listed = await valueOf(
      { experience: [role('Analyst', '2019 – 2024', 'Built dashboards')], skills: ['Tableau'] },
      job,
    );

    expect(shown).toBeGreaterThan(listed);
  });

  test('words from different items of a list do not make a skill', async () => {
    const evaluation = await score(
      { skills: ['Wound closure', 'Child care'] },
      { title: 'Nurse', skills: ['Wound care'] },
    );

    expect(verdictsOf(evaluation)['Wound care']).toBe('missing');
  });
});

describe('licences', () => {
  const verdict = async (draft) =>
    verdictsOf(await score(draft, { title: 'Nurse', requirements: ['Active RN license'] }))[
      'Active RN license'
    ];

  test.each([
    ['Registered Nurse, Oregon, expires 2027', 'met'],
    ['RN license (expired)', 'partial'],
    ['RN license, expires 2021', 'partial'],
    ['Studying for the RN license', 'partial'],
  ])('“%s” is %s, whatever an old title says', async (certificate, expected) => {
    expect(
      await verdict({ certifications: [certificate], experience: [role('Registered Nurse', '2010 – 2015')] }),
    ).toBe(expected);
  });

  test('assisting those who hold one is not holding it', async () => {
    expect(
      await verdict({
        experience: [role('Porter', '2019 – 2024', 'Assisted registered nurses on the ward')],
      }),
    ).toBe('missing');
  });
});

describe('years', () => {
  const years = async (line, ...experience) =>
    (await score({ experience }, { title: 'Nurse', requirements: [line] })).requirements.find(
      ({ label }) => label === line,
    );

  test('overlaps count once, gaps cost nothing and other trades add nothing', async () => {
    const roles = [
      role('Nurse', 'Jan 2022 – Dec 2023'),
      role('Agency Nurse', 'Jan 2023 – Jun 2023'),
      role('Florist', '2012 – 2021'),
      role('Nurse', 'Jan 2010 – Dec 2010'),
    ];

    expect(await years('5 years of experience', ...roles)).toMatchObject({
      verdict: 'partial',
      note: 'About 3 years of relevant work.',
    });
    expect(await years('3 years of experience', ...roles)).toMatchObject({ verdict: 'met' });
  });

  test('a long career elsewhere in the trade is not years in a specialism', async () => {
    expect(await years('2 years of ICU experience', role('School Nurse', '2000 – Present'))).toMatchObject({
      verdict: 'partial',
    });
    expect(
      await years('2 years of ICU experience', role('Critical Care Nurse', '2021 – Present')),
    ).toMatchObject({ verdict: 'met' });
  });
});

test.each([
  ['M.Sc. in Accounting', '2020', 'met'],
  ['BS in Finance', '2020', 'met'],
  ['B.A. in Art', '2020', 'partial'],
  ['Associate Degree in Accounting', '2020', 'partial'],
  ['Bachelor of Science in Accounting', '2027', 'partial'],
  ['High School Diploma', '2020', 'missing'],
])('against a bachelor’s in accounting or finance, %s (%s) is %s', async (degree, year, expected) => {
  const line = 'Bachelor of Science in Accounting or Finance';
  const draft = {
    experience: [role('Accountant', '2021 – Present')],
    education: [{ degree, year, institution: 'Wharfe College' }],
  };

  expect(verdictsOf(await score(draft, { title: 'Accountant', requirements: [line] }))[line]).toBe(expected);
});

describe('weights', () => {
  test('are shared among the categories that the job asks about', async () => {
    const { evaluationCriteria } = await score(
      WELDER,
      { title: 'Welder', skills: ['MIG'] },
      { ...DEFAULT_WEIGHTS, skills: 30, experience: 10 },
    );

    expect(evaluationCriteria.criteria).toMatchObject([
      { name: 'Skills', weight: 75 },
      { name: 'Experience', weight: 25 },
    ]);
  });

  test('are equal when the company gave all of those none', async () => {
    const weights = { skills: 0, experience: 0, education: 50, certifications: 0, keywords: 0 };

    const { evaluationCriteria } = await score(WELDER, { title: 'Welder', skills: ['Knitting'] }, weights);

    expect(evaluationCriteria.criteria.map(({ weight }) => weight)).toEqual([50, 50]);
  });
});

describe('gates', () => {
  const gatesOf = async (matchingPreferences) => {
    const customCriteria = {
      skills: ['MIG', 'TIG', 'Brazing'],
      experience: { minYears: 10, preferredTechnologies: ['CNC'] },
    };
    return (await score(WELDER, { title: 'Welder', aiCriteria: { customCriteria, matchingPreferences } }))
      .missedGates;
  };

  test('each says why it blocks, and only when switched on', async () => {
    expect(await gatesOf({})).toEqual([]);
    expect(
      await gatesOf({ mustMeetAllRequired: true, experienceYears: true, skillMatchPercentage: 70 }),
    ).toEqual([
      'Every required skill must be met, and the resume falls short on Brazing.',
      'The job strictly requires 10 years of relevant experience. About 6.5 years of relevant work.',
      'The resume meets 66% of the required skills, and the job asks for at least 70%.',
    ]);
  });

  test('a job without criteria has none', async () => {
    expect((await score(FLORIST, WELDING_JOB)).missedGates).toEqual([]);
  });
});

describe('confidence', () => {
  const confidence = async (draft, job) => (await score(draft, job)).confidence.value;
  const SPANISH = {
    summary:
      'Soldadora con diez años de experiencia en el sector naval y en la fabricación de puentes para las obras del norte de España.',
    experience: [role('Soldadora', '2015 – 2024')],
  };

  test.each([
    ['the job says nothing', WELDER, { title: 'Welder' }],
    ['the resume says almost nothing', { experience: [role('Welder', '2019 – 2024')] }, WELDING_JOB],
    ['no work history was recognised', { ...WELDER, experience: [] }, WELDING_JOB],
    ['the languages differ', SPANISH, WELDING_JOB],
  ])('is too low to act on when %s', async (_, draft, job) => {
    expect(await confidence(draft, job)).toBeLessThan(MINIMUM_CONFIDENCE);
  });

  test('is enough for a short job with two skills', async () => {
    expect(await confidence(FLORIST, { title: 'Welder', skills: ['MIG', 'TIG'] })).toBeGreaterThanOrEqual(
      MINIMUM_CONFIDENCE,
    );
  });
});

describe('a utility hires a senior substation engineer', () => {
  const job = {
    title: 'Senior Substation Engineer',
    description: 'You will design substations and mentor junior engineers.',
    requirements: ['5+ years of experience in protection relays'],
    skills: ['AutoCAD', 'Load flow studies', 'Earthing'],
  };

  test('an engineer whose title names no field is left to the recruiter, and the title proves no duty', async () => {
    const experience = [
      role('Junior Engineer', '2015 – Present', 'Delivered forty projects on time for regional clients'),
    ];
    const evaluation = await score({ ...FLORIST, experience }, job);

    expect(evaluation.confidence.value).toBeLessThan(MINIMUM_CONFIDENCE);
    expect(
      evaluation.requirements
        .filter(({ category }) => category === 'keywords')
        .flatMap(({ evidence }) => evidence),
    ).toEqual([]);
  });

  test('years that count only in part are shown with their real span', async () => {
    const experience = [role('Substation Engineer', '2014 – 2024', 'Designed substations in AutoCAD')];
    const evaluation = await score({ experience, skills: ['Protection relays'] }, job);

    expect(evaluation.requirements.find(({ label }) => label === job.requirements[0]).note).toMatch(
      /^About 10 years in related roles, counted as 8 /,
    );
  });
});

test('a role’s heading shows a duty only if it spells the whole task out', async () => {
  const job = { title: 'Porter', responsibilities: ['Moving patients on a surgical ward', 'Linen'] };
  const verdictsFor = async (title) =>
    verdictsOf(await score({ experience: [role(title, '2019 – 2024')] }, job));
  expect(await verdictsFor('Moving patients on a surgical ward')).toMatchObject({
    'Moving patients on a surgical ward': 'met',
  });
  expect(await verdictsFor('Surgical Ward Linen Clerk')).toMatchObject({
    'Moving patients on a surgical ward': 'missing',
    Linen: 'missing',
  });
});
