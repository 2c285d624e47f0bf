import { expect } from '@jest/globals';
import { validation } from '@muster/contracts';
import { damaged, fuzz, reshaped } from '@muster/testing/fuzz';
import fc from 'fast-check';
import { validateFeed } from './feed';
import { validateQuestions } from './questions';

const FEED = `<?xml version="1.0" encoding="utf-8"?>
<source><publisher>Harbor</publisher><publisherurl>https://example.com</publisherurl>
<job><title><![CDATA[Nurse]]></title><date>2027-01-05T09:00:00+0100</date><expirationdate>Tue, 05 Jan 2027 09:00:00 GMT</expirationdate>
<referencenumber>A1</referencenumber><url>https://example.com/a1?source=Indeed</url><company>Harbor</company><city>Chicago</city>
<country>US</country><email>jobs@example.com</email><salary>$30 per hour</salary><description><![CDATA[<p>Care</p>]]></description>
<indeed-apply-data><![CDATA[indeed-apply-jobId=1&indeed-apply-jobTitle=Nurse&indeed-apply-postUrl=https%3A%2F%2Fexample.com]]></indeed-apply-data>
</job></source>`;
const XML_WORDS = [
  '<job>',
  '</job>',
  '<job/>',
  '<![CDATA[',
  '&amp;',
  '&a;',
  '<!DOCTYPE a>',
  '<!--',
  '<constructor>a</constructor>',
  '%E0',
];

fuzz('any feed gets findings that fit the contract', damaged([FEED], XML_WORDS), 200, async (xml) => {
  const { isValid, errors } = validation.parse(await validateFeed(xml));
  expect(isValid).toBe(errors.length === 0);
});

const options = [
  { value: 'd', label: 'Days' },
  { value: 'n', text: 'Nights' },
];
const questions = [
  { id: 'a', type: 'select', question: 'Shift?', required: true, multiple: false, options },
  {
    id: 'b',
    type: 'text',
    question: 'Years?',
    format: 'integer',
    min: '0',
    max: 9,
    limit: 2,
    condition: { id: 'a', value: 'd' },
  },
  { id: 'c', type: 'date', question: 'Start?', format: 'dd/MM/yyyy', min: '01/01/2027' },
  {
    id: 'd',
    type: 'hierarchical',
    question: 'Where?',
    options,
    hierarchicalOptions: [{ id: 'e', options, condition: { id: 'd', value: 'd' } }],
  },
  {
    id: 'f',
    type: 'boolean',
    question: 'Can you lift?',
    maxLength: 5,
    qualification: { type: 'BLOCKING', match: { type: 'VALUE', values: ['1'] } },
  },
];
const DOCUMENT = {
  schemaVersion: '1.0',
  screenerQuestions: { questions },
  demographicQuestions: { questions: [questions[0]] },
};
const documents = fc.oneof(
  reshaped(DOCUMENT, questions).map((document) => JSON.stringify(document, null, 1)),
  damaged([JSON.stringify(DOCUMENT, null, 1)], ['{', '[', ']', '"', '\\', '\\u', '\r']),
);

fuzz('any questions get findings that fit the contract', documents, 300, (json) => {
  const { isValid, errors } = validation.parse(validateQuestions(json));
  expect(isValid).toBe(errors.length === 0);
});
