import { expect, test } from '@jest/globals';
import { requirementsOf } from './requirements';
import { tidyJob } from './tidy';

test('a description in HTML asks for what its text asks for', () => {
  const asked = (description) => requirementsOf(tidyJob({ title: 'Welder', description }));
  const plain = asked('Requirements\n- TIG & MIG welding\nNice to have\n- Forklift licence');
  expect(plain.length).toBeGreaterThan(2);
  expect(
    asked(
      '<h3>Requirements</h3><ul><li><b>TIG</b> &amp; MIG&#32;welding</li></ul><h3>Nice to have</h3><ol><li>Forklift\nlicence</li></ol>',
    ),
  ).toEqual(plain);
});
