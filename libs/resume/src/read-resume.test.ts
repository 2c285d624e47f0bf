import { describe, expect, test } from '@jest/globals';
import { PDF_LAYOUTS, resumeAsDocx, resumeAsPdf, type ResumeDraft } from '@muster/sample-resumes';
import fc from 'fast-check';
import { word } from './messages';
import { readResume } from './read-resume';

const WRITERS = [
  ...PDF_LAYOUTS.map((layout) => [`a ${layout} PDF`, (draft) => resumeAsPdf(draft, layout)]),
  ['a DOCX', resumeAsDocx],
];

const LONG_BULLET =
  'Replaced the heating and hot water plant of a 90-room hotel over one winter, without closing a single room to guests';

const plumber: ResumeDraft = {
  name: 'Inés Baker',
  email: 'ines@example.org',
  phone: '+44 7700 900123',
  location: 'Leeds, United Kingdom',
  summary:
    'Gas-registered plumber who has led small crews on hotels and schools, and who leaves every plant room tidier than she found it.',
  experience: [
    {
      title: 'Lead Plumber',
      company: 'Aire Heating Ltd',
      dates: 'March 2019 – Present',
      bullets: [LONG_BULLET, 'Trained two apprentices'],
    },
    {
      title: 'Plumber',
      company: 'Tap & Trap',
      dates: '2014 - 2019',
      bullets: ['Fitted bathrooms and boilers'],
    },
  ],
  education: [{ degree: 'Diploma in Plumbing', institution: 'Wharfe College', year: '2014' }],
  skills: ['Soldering', 'Underfloor heating', 'Leak detection'],
  certifications: ['Gas Safe registration'],
};

describe.each(WRITERS)('%s', (_, write) => {
  test('gives back what was written', async () => {
    const { personalInfo, parsedData, warnings } = await readResume(await write(plumber));

    expect(personalInfo).toEqual({
      firstName: 'Inés',
      lastName: 'Baker',
      email: 'ines@example.org',
      phone: '+44 7700 900123',
      location: 'Leeds, United Kingdom',
    });
    expect(parsedData).toMatchObject({
      summary: plumber.summary,
      experience: [
        {
          title: 'Lead Plumber',
          company: 'Aire Heating Ltd',
          startDate: '2019-03',
          endDate: 'Present',
          achievements: [LONG_BULLET, 'Trained two apprentices'],
        },
        {
          title: 'Plumber',
          company: 'Tap & Trap',
          startDate: '2014',
          endDate: '2019',
          achievements: ['Fitted bathrooms and boilers'],
        },
      ],
      education: [
        {
          degree: 'Diploma',
          field: 'Plumbing',
          institution: 'Wharfe College',
          graduationDate: '2014',
          achievements: [],
        },
      ],
      skills: plumber.skills.map((name) => ({ name })),
      certifications: [],
      licences: [{ name: 'Gas Safe registration' }],
    });
    expect(warnings).toEqual([]);
  });

  test('keeps any career whole and in order, over any number of pages', async () => {
    const role = fc.record({
      title: fc.constantFrom('Midwife', 'Head of Sales', 'Welder', 'Director of Education', 'Croupier'),
      company: fc.constantFrom('Baker Street Clinic', 'Zephyr', 'Orme & Sons', 'Kite, Inc.'),
      year: fc.integer({ min: 1990, max: 2020 }),
      bullets: fc.subarray([
        LONG_BULLET,
        'Won the 2018 staff award',
        'Stock control',
        'Ran the night shift.',
      ]),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(role, { minLength: 1, maxLength: 16, size: 'max' }), async (roles) => {
        const experience = roles.map(({ year, ...rest }) => ({ ...rest, dates: `${year} – ${year + 2}` }));
        const { parsedData } = await readResume(await write({ ...plumber, experience }));

        expect(
          parsedData.experience.map(({ title, company, startDate, achievements }) => ({
            title,
            company,
            year: Number(startDate),
            bullets: achievements,
          })),
        ).toEqual(roles);
        expect(parsedData.skills).toHaveLength(3);
      }),
      { seed: 11, numRuns: 12 },
    );
  });
});

test('leaves out what a resume does not say, and warns of it', async () => {
  const { personalInfo, parsedData, warnings } = await readResume(
    await resumeAsPdf({ name: 'Sam Oduya', skills: ['Sailing'] }),
  );

  expect(personalInfo).toStrictEqual({ firstName: 'Sam', lastName: 'Oduya' });
  expect(parsedData).toMatchObject({
    experience: [],
    education: [],
    skills: [{ name: 'Sailing' }],
    certifications: [],
  });
  expect(word(warnings, 'en')).toEqual([
    'No email address or phone number was found in the resume.',
    'No work history was recognised in the resume.',
  ]);
});
