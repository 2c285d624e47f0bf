import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { anonymizerOf } from './anonymizer';

const anonymizer = (person, text = '') =>
  anonymizerOf(
    text,
    { jobTitle: 'Developer', visibleText: text, requirements: [{ id: 'a', text: 'Ruby' }] },
    [person],
  );
const JOSE = {
  firstName: 'José',
  lastName: 'Núñez-Ortiz',
  phone: '+34 612 345 678',
  location: 'Málaga, Spain',
};

test.each([
  [JOSE, 'Regards, JOSE NUNEZ of Malaga', 'Regards, █ █ of █'],
  [JOSE, 'Sr. Nu\u0301n\u0303ez wrote it', '█ wrote it'],
  [JOSE, 'Call 612.345.678 or (312) 555-0199 today', 'Call █ or █ today'],
  [JOSE, 'See linkedin.com/in/jno or jno@other.example now', 'See █ or █ now'],
  [JOSE, 'I live at 14 Mill Lane and am married', 'I live at █ and am █'],
  [{ firstName: 'Ruby', lastName: 'Chen' }, 'I write Ruby. Yours, ruby chen', 'I write Ruby. Yours, █'],
  [{ firstName: '伟', lastName: '王' }, '我是王伟。', '我是█。'],
  [{ firstName: 'A(', lastName: '.*' }, 'Nothing to hide', 'Nothing to hide'],
  [
    JOSE,
    'From 03/2017 - 09/2020 and 2012-2015 I saved 1 250 000',
    'From 03/2017 - 09/2020 and 2012-2015 I saved 1 250 000',
  ],
])('case %#: %j in “%s”', (person, text, shown) => {
  expect(anonymizer(person).hide(text).replace(/█+/g, '█')).toBe(shown);
});

test('in any resume the name goes, and all else keeps its place', () => {
  const words = fc.string({ unit: 'grapheme' });
  fc.assert(
    fc.property(words, words, (before, after) => {
      const text = `${before} José Núñez-Ortiz ${after}`;
      const { resume } = anonymizer(JOSE, text);
      expect(resume).not.toMatch(/José|Núñez|Ortiz/);
      expect(resume.replace(/█/g, (_, at) => text[at])).toBe(text);
    }),
    { seed: 6, numRuns: 100 },
  );
});
