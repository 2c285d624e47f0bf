import { expect } from '@jest/globals';
import { SECTION_TYPES, TEMPLATE_VARIABLES, templateWording } from '@muster/contracts';
import { damaged, fuzz, oddText } from '@muster/testing/fuzz';
import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { asHtml } from '../mail/as-html';
import { asText } from '../mail/as-text';
import { blocksOf } from './fill';

const WORDS = [
  '{{',
  '}}',
  '{{firstName}}',
  '{{ content }}',
  ': ',
  '\n\n',
  '<script>',
  '"onload="a',
  'javascript:',
  'https://example.com/"',
];
const text = fc.oneof(
  fc.constant('Hello {{firstName}}, see {{jobTitle}}.'),
  damaged(['When: {{jobTitle}}\nhttps://example.com/a'], WORDS),
);
const section = fc.record({
  type: fc.constantFrom(...SECTION_TYPES),
  title: text,
  content: text,
  link: fc.oneof(fc.constant('{{schedulingLink}}'), damaged(['https://example.com/{{firstName}}'], WORDS)),
  items: fc.array(fc.oneof(text, fc.record({ label: text, value: text })), { maxLength: 2 }),
});
const values = fc.dictionary(
  fc.constantFrom(...TEMPLATE_VARIABLES),
  fc.oneof(oddText, fc.constantFrom(...WORDS)),
  { minKeys: 8 },
);

// Also wording that the contract would refuse, since that is only the first guard.
fuzz(
  'no wording and no value brings a script or another kind of link into a mail',
  fc.tuple(section, values),
  150,
  ([given, values]) => {
    const { sections = [given] } =
      templateWording.safeParse({ subject: 'Hello', sections: [given] }).data ?? {};
    const sheet = {
      language: 'en',
      sender: values.companyName ?? '',
      subject: '',
      blocks: blocksOf(sections, values),
    };
    expect(asText(sheet)).toEqual(expect.any(String));
    const harmful = DomUtils.findAll(
      ({ name, attribs }) =>
        name === 'script' ||
        Object.keys(attribs).some((key) => key.startsWith('on')) ||
        !/^(https?|mailto):/i.test(attribs.href ?? 'https:'),
      parseDocument(asHtml(sheet)).children,
    );
    expect(harmful.map((element) => DomUtils.getOuterHTML(element))).toEqual([]);
  },
);
