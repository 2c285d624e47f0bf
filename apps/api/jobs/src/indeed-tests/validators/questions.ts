import { LIMITS, type Validation } from '@muster/contracts';
import { fieldsOf, isFields, lineOf, type Fields } from '../../deliveries/reading/loose';
import { Checklist } from './checklist';
import { Findings } from './findings';
import { lineOfFault, linesOf } from './json-lines';
import { checkQuestion, convertQuestion, isAsked, REQUIRED_KEYS, type Place } from './question';

const MAX_BYTES = 1024 * 1024;
const MAX_QUESTIONS = 500;
const SCREENER = 'screenerQuestions.questions';

function requiredElementsOf(questions: Fields[]): Validation['requiredElements'] {
  const checklist = new Checklist(REQUIRED_KEYS);
  for (const question of questions)
    checklist.tick((key) => Boolean(lineOf(question[key])) || (key === 'question' && !isAsked(question)));
  return checklist.elements();
}

/** The first of the paths that holds a list. */
function listAt(document: unknown, paths: string[]): { path: string; list: unknown[] } | undefined {
  for (const path of paths) {
    const list = path.split('.').reduce((value, key) => (key ? fieldsOf(value)[key] : value), document);
    if (Array.isArray(list)) return { path, list };
  }
  return undefined;
}

function checkDocument(
  document: unknown,
  lines: Map<string, number>,
  findings: Findings,
): Partial<Validation> {
  const screener = listAt(document, [SCREENER, 'screenerQuestions', 'questions', '']);
  if (!screener) {
    findings.error('missing', { line: lines.get('screenerQuestions') ?? lines.get(''), element: SCREENER });
    return {};
  }
  const { schemaVersion, demographicQuestions } = fieldsOf(document);
  const version = { line: lines.get('schemaVersion') ?? lines.get(''), element: 'schemaVersion' };
  let isConverted = screener.path !== SCREENER;
  if (isConverted) findings.warn('wrap', { line: lines.get(screener.path) });
  else if (schemaVersion === undefined) findings.error('missing', version);
  if (schemaVersion !== undefined && !/^1(\.\d+)*$/.test(lineOf(schemaVersion)))
    findings.error('expected', { ...version, value: lineOf(schemaVersion), expected: '1.x' });

  const demographic = listAt(document, ['demographicQuestions.questions', 'demographicQuestions']);
  if (demographicQuestions !== undefined && !demographic)
    findings.error('missing', {
      line: lines.get('demographicQuestions'),
      element: 'demographicQuestions.questions',
    });

  const earlier = new Map<string, Fields>();
  const checkAll = ({ path, list }: NonNullable<typeof screener>): Fields[] =>
    list.slice(0, MAX_QUESTIONS).map((given, index) => {
      const own = path ? `${path}.${index}` : String(index);
      const id = lineOf(fieldsOf(given).id, 100);
      const at: Place = (key) => ({
        line: lines.get(`${own}.${key}`) ?? lines.get(own),
        question: id ? `${index + 1} (${id})` : String(index + 1),
        element: key,
      });
      if (!isFields(given)) {
        findings.error('expected', {
          ...at('question'),
          value: JSON.stringify(given),
          expected: '{ id, type, question }',
        });
        return {};
      }
      const question = convertQuestion(given, at, findings);
      isConverted ||= JSON.stringify(question) !== JSON.stringify(given);
      checkQuestion(question, { at, earlier, isScreener: path === screener.path }, findings);
      return question;
    });

  const converted = {
    schemaVersion: '1.3',
    screenerQuestions: { questions: checkAll(screener) },
    demographicQuestions: demographic && { questions: checkAll(demographic) },
  };
  const questionCount = screener.list.map(fieldsOf).filter(isAsked).length;
  if (screener.list.length + (demographic?.list.length ?? 0) > MAX_QUESTIONS)
    findings.error('too-many', { limit: MAX_QUESTIONS });
  else if (questionCount > LIMITS.advisedQuestions)
    findings.warn('many', { value: String(questionCount), limit: LIMITS.advisedQuestions });
  const checked = [
    ...converted.screenerQuestions.questions,
    ...(converted.demographicQuestions?.questions ?? []),
  ];
  return {
    questionCount,
    requiredElements: requiredElementsOf(checked),
    converted: isConverted ? JSON.stringify(converted, null, 2) : undefined,
  };
}

function check(json: string, findings: Findings): Partial<Validation> {
  const unreadable = (...fault: Parameters<Findings['error']>): Partial<Validation> => {
    findings.error(...fault);
    return {};
  };
  if (!json.trim()) return unreadable('empty');
  if (Buffer.byteLength(json) > MAX_BYTES)
    return unreadable('too-large', { element: 'JSON', limit: MAX_BYTES });
  let document: unknown;
  try {
    document = JSON.parse(json);
  } catch (error) {
    const value = (error as SyntaxError).message.replace(/( in JSON)? at position.*|, (\.\.\.)?".*/s, '');
    return unreadable('syntax', { line: lineOfFault(json), value });
  }
  const lines = linesOf(json);
  if (!lines)
    return unreadable('syntax', { value: `it is nested more than ${LIMITS.jsonDepth} levels deep` });
  return checkDocument(document, lines, findings);
}

export function validateQuestions(json: string): Validation {
  const findings = new Findings();
  const found = check(json.replace(/^\ufeff/, ''), findings);
  return { ...findings.validation(), questionCount: 0, requiredElements: requiredElementsOf([]), ...found };
}
