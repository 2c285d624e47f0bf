import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { lineOf } from '../layout/line';
import { readFields } from './read-fields';

const some = (...lines) => fc.shuffledSubarray(lines, { minLength: 1 });
const section = (heading, ...entries) => some(...entries).map((chosen) => [heading, ...chosen.flat()]);

const resume = fc
  .tuple(
    some('noor@example.org | 07700 900461', 'Leeds, United Kingdom', 'www.example.org/noor'),
    section('Profile', 'Calm under pressure 𝄞.', '• Keen on teaching.'),
    section(
      'Experience',
      ['Midwife\t2019 - 2023', 'Aire Hospital', '• Led the birth centre'],
      ['2012 - 2014\tPorter at Kite Hotel', 'Carried the bags of every guest.'],
    ),
    section(
      'Education',
      ['BSc Midwifery, Wharfe University, 2018'],
      ['Diploma in Care', 'Ridge College\t2011'],
    ),
    section(
      'Skills',
      'JavaScript, Java',
      'Excel tools:\tExcel, CAD (Revit, Rhino)',
      '• Urdu (native), French',
    ),
    section('Certificates', 'NMC registration, expires 2027', '• BLS; ACLS'),
  )
  .chain(([top, ...sections]) =>
    fc
      .shuffledSubarray(sections, { minLength: 5 })
      .map((shuffled) => ['Noor Aziz', ...top, ...shuffled.flat()]),
  );

test('every value stands within its span', () => {
  fc.assert(
    fc.property(resume, (lines) => {
      const { text, personalInfo, parsedData } = readFields(lines.flatMap((line) => lineOf(line)));
      const { experience, education, skills, certifications, licences, languages, links, sources } =
        parsedData;
      const at = ({ start, end }) => text.slice(start, end);

      expect(at(sources.name)).toBe('Noor Aziz');
      for (const field of ['email', 'phone', 'location'])
        expect(sources[field] && at(sources[field])).toBe(personalInfo[field]);
      expect(at(sources.summary).replace('• ', '')).toBe(parsedData.summary);
      for (const { title, company, description = '', achievements, source } of experience)
        for (const value of [title, company, description, ...achievements])
          expect(at(source)).toContain(value);
      for (const { degree, field, institution, source } of education)
        for (const value of [degree, field, institution]) expect(at(source)).toContain(value);
      for (const { name, source } of [...skills, ...certifications, ...licences, ...languages]) {
        expect(at(source)).toBe(name);
        expect(text.charAt(source.end)).not.toMatch(/\w/);
      }
      for (const { url, source } of links) expect(url).toContain(at(source));
      expect(Math.min(experience.length, education.length)).toBeGreaterThan(0);
    }),
    { seed: 5, numRuns: 60 },
  );
});
