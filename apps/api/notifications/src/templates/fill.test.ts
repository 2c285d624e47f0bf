import { expect, test } from '@jest/globals';
import {
  BUILT_IN_TEMPLATES,
  LANGUAGES,
  REQUIRED_VARIABLE,
  SECTION_TYPES,
  TEMPLATE_VARIABLES,
} from '@muster/contracts';
import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { asHtml } from '../mail/as-html';
import { asText } from '../mail/as-text';
import { defaultWording } from './defaults';
import { blocksOf, fill, variablesOf } from './fill';

const sheetOf = (sections, values) => ({
  language: 'en',
  sender: 'Harbor',
  subject: '',
  blocks: blocksOf(sections, values),
});

test.each([
  ['Hello {{firstName}},', 'Hello,'],
  ['Hola, {{firstName}}:', 'Hola:'],
  ['Meet {{ interviewers }} at {{companyName}}.', 'Meet at Harbor.'],
  ['{{senderName}}\nThe team', 'The team'],
  ['{{constructor}}', ''],
])('a missing value leaves no gap in “%s”', (text, filled) => {
  expect(fill(text, { companyName: 'Harbor' })).toBe(filled);
});

test('a row, a step or a button without a value is left out, and a link takes values encoded', () => {
  const sections = [
    {
      type: 'details',
      title: 'When',
      items: ['Date: {{date}}', { label: 'From', value: '{{startTime}} – {{endTime}}' }],
    },
    { type: 'nextSteps', items: ['Bring ID', 'Go to {{location}}'] },
    { type: 'button', content: 'Book', link: '{{schedulingLink}}' },
    { type: 'button', content: 'Join', link: '{{videoLink}}' },
    { type: 'button', content: 'Test', link: 'https://test.example/?for={{firstName}}' },
  ];
  expect(asText(sheetOf(sections, { firstName: 'A&b=c', videoLink: 'javascript:x()' }))).toBe(
    '1. Bring ID\n\nTest:\nhttps://test.example/?for=A%26b%3Dc',
  );
});

test('any value stays text, in every type of section', () => {
  const sections = SECTION_TYPES.map((type) => ({
    type,
    title: '{{firstName}}',
    content: '{{firstName}}',
    items: [{ label: '{{firstName}}', value: '{{firstName}}' }],
    link: 'https://test.example/{{firstName}}',
  }));
  const pageOf = (firstName) =>
    parseDocument(asHtml(sheetOf(sections, { firstName, jobTitle: 'FILLED TWICE' })));
  const shapeOf = (page) =>
    DomUtils.findAll(() => true, page).map(({ name, attribs }) => [name, ...Object.keys(attribs)].join());
  const plain = shapeOf(pageOf('Ana'));
  const piece = fc.constantFrom(
    '<b>',
    '</td>',
    '"',
    "'",
    '&amp;',
    '{{jobTitle}}',
    '$&',
    '<!--',
    ' onload=x ',
    'é',
  );
  fc.assert(
    fc.property(fc.array(fc.oneof(piece, fc.stringMatching(/^[!-~]{1,4}$/))), (pieces) => {
      const value = `a${pieces.join('')}z`;
      const page = pageOf(value);
      expect(shapeOf(page)).toEqual(plain);
      expect(DomUtils.textContent(page)).toContain(value);
    }),
    { seed: 8, numRuns: 60 },
  );
});

test.each(BUILT_IN_TEMPLATES)('%s has a default in each language, with the same known variables', (key) => {
  const [english, ...others] = LANGUAGES.map((language) => defaultWording(key, language));
  expect(TEMPLATE_VARIABLES).toEqual(expect.arrayContaining(variablesOf(english)));
  expect(variablesOf(english)).toContain(REQUIRED_VARIABLE[key] ?? 'jobTitle');
  for (const wording of others) {
    expect(wording.subject).not.toBe(english.subject);
    expect(variablesOf(wording).sort()).toEqual(variablesOf(english).sort());
  }
});
