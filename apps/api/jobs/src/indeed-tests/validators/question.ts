// Indeed's rules for one screener question.
import { asksForContact, isDemographic } from '../../deliveries/questions/kinds';
import { fieldsOf, isFields, lineOf, listOf, type Fields } from '../../deliveries/reading/loose';
import type { Details, Findings } from './findings';

/** Where one of the question's keys stands. */
export type Place = (key: string) => Details;

const CHOICES = ['select', 'multiselect', 'hierarchical'];
const UNASKED = ['information', 'pagebreak'];
const TYPES = ['text', 'textarea', ...CHOICES, 'date', 'file', ...UNASKED];
export const REQUIRED_KEYS = ['id', 'type', 'question'];
const TEXT_FORMATS = ['integer', 'decimal', 'numeric_text'];
const COUNTS = ['limit', 'minCharCount', 'minSelectionCount', 'maxSelectionCount'];
const BOUNDS = [
  ['minCharCount', 'limit'],
  ['minSelectionCount', 'maxSelectionCount'],
  ['min', 'max'],
] as const;
const KEYS = [
  ...COUNTS,
  'id',
  'type',
  'question',
  'required',
  'text',
  'format',
  'min',
  'max',
  'options',
  'hierarchicalOptions',
  'condition',
  'qualification',
];
const YES_AND_NO = [
  { value: 'true', label: 'Yes' },
  { value: 'false', label: 'No' },
];

export const isAsked = ({ type }: Fields): boolean => !UNASKED.includes(lineOf(type));

const shown = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** Other systems write `boolean`, `multiple`, `maxLength` and an option's `text`. Each is a warning, and is converted. */
export function convertQuestion(given: Fields, at: Place, findings: Findings): Fields {
  const { multiple, maxLength, ...question } = given;
  const note = (key: string, expected: string, element = key): void =>
    findings.warn('convert', { ...at(key), element, expected });

  if (question.type === 'boolean') {
    Object.assign(question, { type: 'select', options: YES_AND_NO });
    note('type', '"type": "select", "options": [Yes, No]', '"type": "boolean"');
  }
  if (multiple !== undefined && question.type === 'select') {
    question.type = multiple === true ? 'multiselect' : 'select';
    note('multiple', `"type": "${lineOf(question.type)}"`);
  }
  if (maxLength !== undefined) {
    question.limit ??= maxLength;
    note('maxLength', 'limit');
  }
  const hasOnlyText = (option: unknown): option is Fields =>
    isFields(option) && 'text' in option && !('label' in option);
  if (listOf(question.options).some(hasOnlyText)) {
    question.options = listOf(question.options).map((option) =>
      hasOnlyText(option) ? { value: option.value, label: option.text } : option,
    );
    note('options', 'options[].label', 'options[].text');
  }
  return question;
}

function checkOptions(options: unknown, key: string, at: Place, findings: Findings): void {
  if (listOf(options).length === 0) findings.error('missing', at(key));
  const seen = new Set<string>();
  for (const [index, option] of listOf(options).map(fieldsOf).entries()) {
    const place = (part: string): Details => ({
      ...at(`${key}.${index}`),
      element: `${key}[${index}].${part}`,
    });
    for (const part of ['value', 'label']) if (!lineOf(option[part])) findings.error('missing', place(part));
    const value = lineOf(option.value);
    if (value && seen.has(value)) findings.error('duplicate', { ...place('value'), value });
    seen.add(value);
  }
}

function checkKeys(question: Fields, at: Place, findings: Findings): void {
  const expect = (key: string, fits: boolean, expected: string): void => {
    if (question[key] !== undefined && !fits)
      findings.error('expected', { ...at(key), value: shown(question[key]), expected });
  };
  const type = lineOf(question.type);
  const needed = REQUIRED_KEYS.filter((key) => key !== 'question' || isAsked(question));
  if (type === 'date') needed.push('format');
  if (type === 'information') needed.push('text');
  for (const key of needed) if (!lineOf(question[key])) findings.error('missing', at(key));
  for (const key of Object.keys(question)) if (!KEYS.includes(key)) findings.warn('unknown', at(key));

  expect('type', !type || TYPES.includes(type), TYPES.join(', '));
  expect('required', typeof question.required === 'boolean', 'true, false');
  const format = lineOf(question.format);
  if (type === 'text') expect('format', TEXT_FORMATS.includes(format), TEXT_FORMATS.join(', '));
  if (type === 'date')
    expect('format', !format || [/d/, /M/, /yy/].every((part) => part.test(format)), 'dd/MM/yyyy');
  for (const key of COUNTS) expect(key, /^\d+$/.test(lineOf(question[key])), '0, 1, 2…');
  const numberAt = (key: string): number => Number(lineOf(question[key]) || NaN);
  for (const [least, most] of BOUNDS)
    if (numberAt(least) > numberAt(most)) findings.error('range', { ...at(least), expected: most });

  if (CHOICES.includes(type)) checkOptions(question.options, 'options', at, findings);
  if (type === 'hierarchical' && listOf(question.hierarchicalOptions).length === 0)
    findings.warn('advised', at('hierarchicalOptions'));
  for (const [index, level] of listOf(question.hierarchicalOptions).entries())
    checkOptions(fieldsOf(level).options, `hierarchicalOptions.${index}.options`, at, findings);
}

/** Adds the question to `earlier`. */
export function checkQuestion(
  question: Fields,
  { at, earlier, isScreener }: { at: Place; earlier: Map<string, Fields>; isScreener: boolean },
  findings: Findings,
): void {
  checkKeys(question, at, findings);
  const partOfOptions = ({ options }: Fields, part: string): string[] =>
    listOf(options).map((option) => lineOf(fieldsOf(option)[part]));

  if (question.condition !== undefined) {
    const { id, value } = fieldsOf(question.condition);
    const parent = earlier.get(lineOf(id)) ?? {};
    if (!CHOICES.includes(lineOf(parent.type)) || !partOfOptions(parent, 'value').includes(lineOf(value)))
      findings.error('condition', at('condition'));
  }

  // Wording is judged by patterns, which can be wrong, so these do not fail a document.
  const worded = { question: lineOf(question.question), options: partOfOptions(question, 'label') };
  if (isScreener && isDemographic(worded)) findings.warn('demographic', at('question'));
  if (asksForContact(worded)) findings.warn('contact', at('question'));

  const id = lineOf(question.id);
  if (earlier.has(id)) findings.error('duplicate', { ...at('id'), value: id });
  else if (id) earlier.set(id, question);
}
