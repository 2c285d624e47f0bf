import { describe, expect, test } from '@jest/globals';
import { newJob } from '@muster/contracts';
import { DEFAULT_WEIGHTS } from '@muster/contracts/plain';
import { readResume } from '@muster/resume';
import { resumeAsDocx } from '@muster/sample-resumes';
import { evaluate } from './evaluate';
import { NOW, verdictsOf } from './test-support';

const role = (title, dates, ...bullets) => ({ title, company: 'Orme', dates, bullets });
const score = async (draft, job) =>
  evaluate({
    resume: await readResume(await resumeAsDocx({ name: 'Ada Quill', ...draft })),
    job: newJob.parse(job),
    weights: DEFAULT_WEIGHTS,
    now: NOW,
  });

const ADVERTS = {
  en: 'You will work with the team and our clients.',
  es: 'Para el equipo de la planta y con los clientes.',
  fr: 'Vous êtes dans une équipe avec les clients.',
  de: 'Sie sind mit dem Team für die Kunden da.',
  pt: 'Para a equipa com os clientes, não em casa, mas na fábrica.',
  it: 'Per il reparto e con gli altri nella sede della ditta.',
  fi: 'Olet mukana tiimissä ja teet sitä mitä he ovat sopineet.',
  zh: '负责日常工作。',
};
const verdict = async (language, skill, draft) =>
  verdictsOf(
    await score(
      { experience: [role('Orme', '2019 – 2024')], ...draft },
      { title: 'Orme', description: ADVERTS[language], skills: [skill] },
    ),
  )[skill];
const inWork = (line) => ({ experience: [role('Orme', '2019 – 2024', line)] });

test.each([
  ['en', 'JSEA', 'Wrote a Job Safety Environmental Analysis each day'],
  ['en', 'Total Parenteral Nutrition', 'Gave TPN overnight'],
  ['es', 'Carretilla elevadora', 'Manejo del montacargas en el muelle'],
  ['es', 'Encuadernación', 'Encuaderné los libros de la biblioteca'],
  ['fr', 'Rapprochement bancaire', 'Chargée du lettrage des comptes'],
  ['de', 'Gerüstprüfung', 'Prüfung der Gerüste auf der Baustelle'],
  ['de', 'Kalibrierung', 'Zuständig für die Sensorkalibrierung'],
  ['fi', 'Kirjanpito', 'Vastasin yrityksen kirjanpidosta'],
  ['zh', '设备维修', '负责车间设备维修和保养'],
])('%s: %s is met by “%s”', async (language, skill, line) => {
  expect(await verdict(language, skill, inWork(line))).toBe('met');
});

test.each([
  ['en', 'Scala', 'Ran services at scale'],
  ['de', 'Java', 'Entwicklung mit JavaScript für die Kunden'],
  ['es', 'Python', 'Sin experiencia en Python'],
  ['fr', 'Python', 'Pas d’expérience en Python'],
  ['de', 'Python', 'Keine Python-Kenntnisse'],
  ['pt', 'Python', 'Sem experiência com Python'],
  ['it', 'Python', 'Nessuna esperienza con Python'],
])('%s: %s is not met by “%s”', async (language, skill, line) => {
  expect(await verdict(language, skill, inWork(line))).toBe('missing');
});

test.each([
  ['en', 'CCNA, expires 05/2025', 'partial'],
  ['en', 'CCNA, expires June 2025', 'met'],
  ['en', 'CCNA, valid until 2025', 'met'],
  ['es', 'CCNA, válido hasta marzo de 2025', 'partial'],
  ['es', 'Preparando el CCNA', 'partial'],
  ['fr', 'CCNA (expiré)', 'partial'],
  ['fr', 'CCNA en cours', 'partial'],
  ['de', 'CCNA, gültig bis 01.07.2025', 'met'],
  ['de', 'CCNA, gültig bis 07.01.2025', 'partial'],
  ['pt', 'CCNA em andamento', 'partial'],
  ['it', 'CCNA scaduto', 'partial'],
])('%s: in June 2025, “%s” is %s', async (language, certificate, expected) => {
  expect(await verdict(language, 'CCNA', { certifications: [certificate] })).toBe(expected);
});

test.each([
  'Grado en Enfermería',
  'Licence de droit',
  'Laurea in Economia',
  'Diplom-Ingenieur',
  'B.Tech',
  'Licencjat',
])('%s is a bachelor’s degree or more', async (degree) => {
  const draft = { education: [{ degree, institution: 'Orme University', year: '2015' }] };

  expect(
    verdictsOf(await score(draft, { title: 'Clerk', description: ADVERTS.en, education: 'bachelor' }))[
      'Bachelor’s degree'
    ],
  ).toBe('met');
});

test.each([
  ['es', 'Enfermero', 'Enfermera'],
  ['fr', 'Vendeur', 'Vendeuse'],
  ['de', 'Buchhalter', 'Buchhalterin'],
])('%s: a title scores the same in either gender', async (language, ...titles) => {
  const job = { title: titles[0], description: ADVERTS[language] };
  const [his, hers] = await Promise.all(
    titles.map(
      async (title) => (await score({ experience: [role(title, '2019 – 2024')] }, job)).overallScore.value,
    ),
  );

  expect(his).toBeGreaterThan(30);
  expect(hers).toBe(his);
});

test('a spoken language meets a job that names it in another', async () => {
  const resume = await readResume(
    Buffer.from('Ada Quill\n\nExperience\nClerk, Orme, 2019 – 2024\n\nLanguages\nEspañol (C1)\n'),
  );
  const job = { title: 'Clerk', description: 'Fluent Spanish is required.' };

  expect(
    verdictsOf(evaluate({ resume, job, weights: DEFAULT_WEIGHTS, now: NOW }))['Fluent Spanish is required'],
  ).toBe('met');
});

describe('in a language that has no rules, from a title and a description', () => {
  const job = {
    title: 'Elektrik',
    description: 'Otsime elektrikut, kes paigaldab kaableid, valgusteid ja elektrikilpe ning teeb mõõtmisi.',
  };
  const headings = { Summary: 'Kokkuvõte', Experience: 'Töökogemus', Skills: 'Oskused' };
  const shop = role('Müüja', '2015 - praegu', 'Teenindasin kassas kliente ja täitsin riiuleid');

  test('an old hand leads a beginner, a neighbouring trade and a stuffer', async () => {
    const drafts = [
      {
        experience: [
          role(
            'Vanemelektrik',
            '2015 - praegu',
            'Paigaldasin kaablid ja valgustid',
            'Tegin isolatsiooni mõõtmised',
          ),
        ],
      },
      { experience: [role('Elektrik', '2024 - praegu', 'Vedasin korterites kaableid')] },
      {
        experience: [
          role('Hooldustehnik', '2017 - praegu', 'Vahetasin valgusteid ja kaableid', 'Parandasin uksi'),
        ],
      },
      {
        experience: [shop],
        summary: job.description,
        skills: ['Elektrik', 'kaablid', 'valgustid', 'mõõtmised'],
      },
    ];
    const values = await Promise.all(
      drafts.map(async (draft) => (await score({ ...draft, headings }, job)).overallScore.value),
    );

    expect(values).toEqual([...new Set(values)].sort((a, b) => b - a));
    expect(values[0]).toBeGreaterThan(70);
    expect(values[3]).toBeLessThan(30);
  });
});
