import type { Finding, Validation } from '@muster/contracts';

const MAX_OF_EACH = 200;
const MAX_SHOWN_CHARACTERS = 120;

const WORDS: Record<Finding['code'], string> = {
  empty: 'There is nothing to validate',
  syntax: 'It cannot be parsed: {{value}}',
  doctype: 'A DOCTYPE is not allowed, and its entities were not read',
  missing: '{{element}} is required, but is missing or empty',
  advised: '{{element}} is missing, and should be given',
  expected: '{{element}} is “{{value}}”. Expected: {{expected}}',
  duplicate: '{{element}} “{{value}}” is used more than once',
  repeated: '{{element}} stands more than once, and only the first was checked',
  unknown: '{{element}} is not known to be read by Indeed',
  'too-long': '{{element}} is longer than {{limit}} characters',
  'too-large': '{{element}} is larger than {{limit}} bytes',
  'no-jobs': 'The feed holds no jobs',
  'no-cdata': 'Indeed asks for CDATA around {{element}}',
  markup: '{{element}} holds elements. Put its HTML inside CDATA',
  entity: '{{element}} holds the entity {{value}}. Write the character itself',
  title: 'The title should name neither pay nor place',
  'no-source': '{{element}} should carry source=Indeed',
  'not-encoded': 'The values in {{element}} must be URL-encoded, and joined by a plain &',
  'not-https': 'Indeed needs an https address in {{element}}',
  'no-apply': 'No job has indeed-apply-data, so candidates cannot apply on Indeed itself',
  'too-many': 'Indeed takes at most {{limit}} questions',
  many: 'There are {{value}} questions. At most {{limit}} are recommended',
  demographic:
    'A question about ethnicity, gender, disability or veteran status belongs in demographicQuestions',
  contact: 'Indeed does not allow asking for a phone number or an email address',
  condition: '{{element}} must name an earlier select and one of its values',
  range: '{{element}} is greater than {{expected}}',
  convert: 'Indeed does not know {{element}}. Write {{expected}} instead',
  wrap: 'Indeed expects the list at screenerQuestions.questions, beside a schemaVersion',
};

export type Details = Omit<Finding, 'severity' | 'code'>;

export const shortened = (text: string): string =>
  text.length > MAX_SHOWN_CHARACTERS
    ? `${text.slice(0, MAX_SHOWN_CHARACTERS).replace(/\p{Cs}$/u, '')}…`
    : text;

function inEnglish(finding: Finding): string {
  const { line, job, question, code } = finding;
  const place = [line && `Line ${line}`, job && `job ${job}`, question && `question ${question}`].filter(
    Boolean,
  );
  const text = WORDS[code].replace(/{{(\w+)}}/g, (_, name: keyof Details) => String(finding[name]));
  return place.length > 0 ? `${place.join(', ')}: ${text}` : text;
}

/** Counts every finding, and keeps the first of each severity. */
export class Findings {
  private readonly kept: Record<Finding['severity'], Finding[]> = { error: [], warning: [] };
  private readonly counts = { error: 0, warning: 0 };

  error(code: Finding['code'], details: Details = {}): void {
    this.add('error', code, details);
  }

  warn(code: Finding['code'], details: Details = {}): void {
    this.add('warning', code, details);
  }

  add(severity: Finding['severity'], code: Finding['code'], { value, element, ...details }: Details): void {
    this.counts[severity] += 1;
    if (this.counts[severity] > MAX_OF_EACH) return;
    const texts = { value: value && shortened(value), element: element && shortened(element) };
    this.kept[severity].push({ severity, code, ...details, ...texts });
  }

  validation(): Omit<Validation, 'requiredElements'> {
    const byLine = (list: Finding[]): Finding[] =>
      list.toSorted((one, other) => (one.line ?? 0) - (other.line ?? 0));
    const [errors, warnings] = [byLine(this.kept.error), byLine(this.kept.warning)];
    return {
      isValid: errors.length === 0,
      errors: errors.map(inEnglish),
      warnings: warnings.map(inEnglish),
      errorCount: this.counts.error,
      warningCount: this.counts.warning,
      findings: [...errors, ...warnings],
    };
  }
}
