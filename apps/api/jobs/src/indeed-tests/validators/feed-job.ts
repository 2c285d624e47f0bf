// Indeed's rules for one job of a feed. What only other people's feeds attest is a warning.
import { EMAIL_PATTERN, type Finding } from '@muster/contracts';
import { z } from 'zod';
import type { Details, Findings } from './findings';

export interface FeedElement {
  line: number;
  text: string;
  /** Some of its text is outside CDATA. */
  isBare: boolean;
  hasChildren: boolean;
}

export interface FeedJob {
  line: number;
  elements: Map<string, FeedElement>;
}

export const REQUIRED = [
  'title',
  'date',
  'referencenumber',
  'requisitionid',
  'url',
  'company',
  'sourcename',
  'city',
  'state',
  'country',
  'description',
];
const OPTIONAL = [
  'email',
  'postalcode',
  'streetaddress',
  'salary',
  'education',
  'experience',
  'jobtype',
  'expirationdate',
  'category',
  'tracking_url',
  'lastactivitydate',
  'remotetype',
  'indeed-apply-data',
];
const DESCRIPTION_BYTES = 65_000;

const APPLY_LENGTHS = { jobId: 256, jobTitle: 50, jobCompanyName: 50, jobLocation: 50 };
const APPLY_REQUIRED = [...Object.keys(APPLY_LENGTHS), 'apiToken', 'postUrl'];
const APPLY_OPTIONAL = ['jobUrl', 'jobMeta', 'questions', 'phone', 'coverletter', 'resume', 'name'];

type Form = [severity: Finding['severity'], expected: string, fits: (text: string) => boolean];

const isoTime = z.union([z.iso.date(), z.iso.datetime({ offset: true, local: true })]);
const isIsoTime = (text: string): boolean =>
  isoTime.safeParse(text.replace(/^([^T]*T.*[+-]\d\d)(\d\d)$/, '$1:$2')).success;
const isOlderTime = (text: string): boolean =>
  /^(\w{3}, )?\d{1,2} \w{3} \d{4} /.test(text) && !Number.isNaN(Date.parse(text));

const among = (...values: string[]): Form => [
  'warning',
  values.join(', '),
  (text) => text.split(/,\s*/).every((part) => values.includes(part)),
];
const LINK: Form = ['error', 'https://…', (text) => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text)];
const TIME = 'ISO 8601 (2027-01-31T09:00:00Z)';
const SHOWN = among('required', 'optional', 'hidden');

/** Of an element's forms, the first that it misses is reported. */
const FORMS = new Map<string, Form[]>([
  [
    'date',
    [
      ['error', TIME, (text) => isIsoTime(text) || isOlderTime(text)],
      ['warning', TIME, isIsoTime],
    ],
  ],
  ['lastactivitydate', [['warning', TIME, isIsoTime]]],
  ['expirationdate', [['warning', 'ISO 8601 (2027-01-31)', isIsoTime]]],
  ['url', [LINK]],
  ['tracking_url', [LINK]],
  ['email', [['error', 'name@example.com', (text) => text.length <= 254 && EMAIL_PATTERN.test(text)]]],
  ['country', [['warning', 'ISO 3166 (US)', (text) => /^[A-Z]{2}$/.test(text)]]],
  ['jobtype', [among('fulltime', 'parttime', 'contract', 'temporary', 'internship')]],
  ['remotetype', [among('Fully remote', 'Hybrid remote')]],
  ['indeed-apply-jobId', [['error', 'ASCII', (text) => /^[ -~]+$/.test(text)]]],
  ['indeed-apply-jobUrl', [LINK]],
  ['indeed-apply-postUrl', [LINK]],
  ['indeed-apply-questions', [LINK]],
  ['indeed-apply-phone', [SHOWN]],
  ['indeed-apply-coverletter', [SHOWN]],
  ['indeed-apply-resume', [SHOWN]],
]);

function checkForm(name: string, value: string, at: Details, findings: Findings): void {
  const [severity, expected] = FORMS.get(name)?.find(([, , fits]) => !fits(value)) ?? [];
  if (severity) findings.add(severity, 'expected', { ...at, value, expected });
}

function checkApplyData(query: string, at: Details, findings: Findings): void {
  if (/\s|&amp;/.test(query)) findings.error('not-encoded', at);
  const given = new URLSearchParams(query.replace(/(?:(?<!\s)\s+)?&(?:amp;)?\s*/g, '&'));
  const known = [...APPLY_REQUIRED, ...APPLY_OPTIONAL].map((name) => `indeed-apply-${name}`);

  for (const element of known) {
    const name = element.replace('indeed-apply-', '');
    const value = given.get(element)?.trim();
    const here = { ...at, element };
    if (!value) {
      if (value === '' || APPLY_REQUIRED.includes(name)) findings.error('missing', here);
      continue;
    }
    const limit = Object.entries(APPLY_LENGTHS).find(([limited]) => limited === name)?.[1];
    if (limit && [...value].length > limit) findings.error('too-long', { ...here, limit });
    if (['postUrl', 'questions'].includes(name) && /^http:/i.test(value)) findings.warn('not-https', here);
    checkForm(element, value, here, findings);
  }
  for (const element of given.keys())
    if (!known.includes(element)) findings.warn('unknown', { ...at, element });
}

/** `references` holds those of the jobs before it. */
export function checkJob(
  { line, elements }: FeedJob,
  job: string,
  references: Set<string>,
  findings: Findings,
): void {
  const textOf = (name: string): string => elements.get(name)?.text.trim() ?? '';
  const at = (name: string): Details => ({
    job,
    line: elements.get(name)?.line ?? line,
    element: `<${name}>`,
  });

  for (const name of REQUIRED) if (!textOf(name)) findings.error('missing', at(name));
  if (!textOf('email')) findings.warn('advised', at('email'));

  for (const [name, { hasChildren }] of elements) {
    const text = textOf(name);
    if (!REQUIRED.includes(name) && !OPTIONAL.includes(name)) findings.warn('unknown', at(name));
    else if (hasChildren) findings.error('markup', at(name));
    else if (text && name === 'indeed-apply-data') checkApplyData(text, at(name), findings);
    else if (text) {
      checkForm(name, text, at(name), findings);
      // In HTML, these two are the only way to write their characters where they would read as markup.
      const entities = name === 'description' ? /&(?!lt;|amp;)#?\w{2,8};/ : /&#?\w{2,8};/;
      const value = entities.exec(text)?.[0];
      if (value) findings.warn('entity', { ...at(name), value });
    }
  }

  const bare = [...elements].filter(([, { isBare }]) => isBare).map(([name]) => name);
  if (bare[0])
    findings.warn('no-cdata', { ...at(bare[0]), element: bare.map((name) => `<${name}>`).join(' ') });

  const [title, city, url, reference] = [
    textOf('title'),
    textOf('city'),
    textOf('url'),
    textOf('referencenumber'),
  ];
  if (/[$€£]\s?\d|\d\s?[$€£]/.test(title) || (city.length > 3 && title.includes(city)))
    findings.warn('title', at('title'));
  if (url && !/[?&]source=indeed\b/i.test(url)) findings.warn('no-source', at('url'));
  if (Buffer.byteLength(textOf('description')) > DESCRIPTION_BYTES)
    findings.error('too-large', { ...at('description'), limit: DESCRIPTION_BYTES });
  if (references.has(reference)) findings.error('duplicate', { ...at('referencenumber'), value: reference });
  if (reference) references.add(reference);
}
