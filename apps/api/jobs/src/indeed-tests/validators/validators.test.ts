import fc from 'fast-check';
import { validateFeed } from './feed';
import { lineOfFault, linesOf } from './json-lines';
import { validateQuestions } from './questions';

const JOB = {
  title: 'Nurse',
  date: '2027-01-05T09:00:00Z',
  referencenumber: 'A1',
  requisitionid: 'A1',
  url: 'https://example.com/a1?source=Indeed',
  company: 'Harbor',
  sourcename: 'Harbor',
  city: 'Chicago',
  state: 'IL',
  country: 'US',
  email: 'jobs@example.com',
  description: '<p>Care & comfort</p>',
};
const jobOf = (changes = {}) =>
  [
    '<job>',
    ...Object.entries({ ...JOB, ...changes }).map(([name, text]) => `<${name}><![CDATA[${text}]]></${name}>`),
    '</job>',
  ].join('\n');
const feedOf = (...jobs) =>
  `<?xml version="1.0" encoding="utf-8"?>\n<source><publisher>H</publisher><publisherurl>u</publisherurl>\n${jobs.join('\n')}\n</source>`;
const codesOf = ({ findings }) =>
  findings.map(({ code, element }) => [code, element].filter(Boolean).join(' '));
const absentFrom = ({ requiredElements }) =>
  requiredElements.filter(({ present }) => !present).map(({ name }) => name);

describe('a feed', () => {
  test('names the job, element and line of each fault', async () => {
    const { errors, jobCount } = await validateFeed(
      feedOf(jobOf(), jobOf({ title: 'Porter', date: '2027-02-30', city: ' ' })),
    );
    expect(jobCount).toBe(2);
    expect(errors).toEqual([
      'Line 19, job 2 “Porter” (A1): <date> is “2027-02-30”. Expected: ISO 8601 (2027-01-31T09:00:00Z)',
      'Line 20, job 2 “Porter” (A1): <referencenumber> “A1” is used more than once',
      'Line 25, job 2 “Porter” (A1): <city> is required, but is missing or empty',
    ]);
  });

  test('has a required element only if every job has it', async () => {
    const missable = fc.subarray(Object.keys(JOB).filter((name) => name !== 'email'));
    await fc.assert(
      fc.asyncProperty(fc.array(missable, { minLength: 1, maxLength: 3 }), async (gaps) => {
        const jobs = gaps.map((names) => jobOf(Object.fromEntries(names.map((name) => [name, ' ']))));
        expect(new Set(absentFrom(await validateFeed(feedOf(...jobs))))).toEqual(new Set(gaps.flat()));
      }),
      { seed: 9 },
    );
    expect(absentFrom(await validateFeed(feedOf()))).toHaveLength(11);
  });

  test('gives the same result as Windows saves it', async () => {
    const xml = feedOf(jobOf({ url: 'nowhere' }));
    expect(await validateFeed(`\ufeff${xml.replaceAll('\n', '\r\n')}`)).toEqual(await validateFeed(xml));
  });

  test('checks the apply data', async () => {
    const data = `indeed-apply-jobId=1&indeed-apply-jobTitle=${'a'.repeat(51)}&amp;indeed-apply-jobCompanyName=H&indeed-apply-jobLocation=C&indeed-apply-postUrl=http%3A%2F%2Fexample.com&indeed-apply-jobMeta=`;
    expect(codesOf(await validateFeed(feedOf(jobOf({ 'indeed-apply-data': data }))))).toEqual([
      'not-encoded <indeed-apply-data>',
      'too-long indeed-apply-jobTitle',
      'missing indeed-apply-apiToken',
      'missing indeed-apply-jobMeta',
      'not-https indeed-apply-postUrl',
    ]);
  });

  test.each([
    ['<!DOCTYPE source [\n<!ENTITY a "b">\n]>\n<source>&a;</source>', /^Line 1: A DOCTYPE is not allowed/],
    ['<source>\n<job><title>&a;</title></job></source>', /^Line 2, job 1: .*undefined entity in <title>/],
    ['<source>\n<job><title>R & D</title>\n\n</job></source>', /^Line 2, job 1.*<title>/],
    ['<source>\n<job>\n<city>Leeds</job></source>', /^Line 3, job 1: .*unexpected close tag in <city>/],
    ['<jobs/>', /root is “jobs”/],
    ['<a>'.repeat(200), /root is “a”/],
    [' ', /nothing to validate/],
  ])('refuses %j', async (xml, error) => expect((await validateFeed(xml)).errors[0]).toMatch(error));

  test('is never valid when it is cut off', () => {
    const xml = feedOf(jobOf());
    const isRefused = async (end) => !(await validateFeed(xml.slice(0, end))).isValid;
    return fc.assert(fc.asyncProperty(fc.nat(xml.length - 1), isRefused), { seed: 9 });
  });
});

describe('questions', () => {
  const check = (questions) =>
    validateQuestions(JSON.stringify({ schemaVersion: '1.0', screenerQuestions: { questions } }, null, 2));

  test('in another system’s shape pass, with a conversion that needs no more', () => {
    const result = validateQuestions(
      JSON.stringify([
        { id: 'a', type: 'boolean', question: 'Can you lift?', required: true },
        {
          id: 'b',
          type: 'select',
          multiple: true,
          question: 'Shifts?',
          options: [{ value: 'd', text: 'Days' }],
        },
        { id: 'c', type: 'text', question: 'Why?', maxLength: 500 },
      ]),
    );
    expect([result.isValid, result.warningCount]).toEqual([true, 5]);
    expect(JSON.parse(result.converted).screenerQuestions.questions).toMatchObject([
      { type: 'select' },
      { type: 'multiselect', options: [{ label: 'Days' }] },
      { limit: 500 },
    ]);
    expect(validateQuestions(result.converted)).toMatchObject({ findings: [], converted: undefined });
  });

  test('name the question, key and line of each fault', () => {
    const result = check([
      { id: 'a', type: 'slider', question: 'What is your gender?' },
      { id: 'a', type: 'select', question: 'Which?', condition: { id: 'z', value: '1' } },
      { id: 'c', type: 'date', question: 'Your email address?' },
    ]);
    expect(result.errors[0]).toMatch(/^Line 7, question 1 \(a\): type is “slider”/);
    expect(codesOf(result)).toEqual([
      'expected type',
      'missing options',
      'duplicate id',
      'condition condition',
      'missing format',
      'demographic question',
      'contact question',
    ]);
  });

  test('have a required key only if every question that needs it has it', () => {
    const [asked, pause] = [
      { id: 'a', type: 'text', question: 'Why?' },
      { id: 'b', type: 'pagebreak' },
    ];
    const documents = [[asked, pause], [{ type: 'text' }, asked], []];
    expect(documents.map(check).map(absentFrom)).toEqual([
      [],
      ['id', 'question'],
      ['id', 'type', 'question'],
    ]);
  });

  test('are advised against beyond 20, and refused beyond 500', () => {
    const many = (length) =>
      check(Array.from({ length }, (_, id) => ({ id, type: 'text', question: 'Why?' })));
    expect([20, 21, 501].map(many).map(codesOf)).toEqual([[], ['many'], ['too-many']]);
  });

  test('never throw, whatever JSON they are', () =>
    fc.assert(
      fc.property(
        fc.array(
          fc.dictionary(
            fc.constantFrom('id', 'type', 'options', 'condition', 'min', 'format'),
            fc.jsonValue(),
          ),
        ),
        (questions) => check(questions).questionCount <= questions.length,
      ),
      { seed: 9 },
    ));

  test('lines are found in sound and in broken JSON', () => {
    expect(Object.fromEntries(linesOf('{"a":[\n{},\n"x,\\"]"],\n"b":1}'))).toEqual({
      '': 1,
      a: 1,
      'a.0': 2,
      'a.1': 3,
      b: 4,
    });
    expect(['[\n1,\n]', '{\n"a": tru,\n"b": 1}', '{\n"a": 1\n"b": 2}', '[\n'].map(lineOfFault)).toEqual([
      3, 2, 3, 2,
    ]);
  });
});
