import { setImmediate as pause } from 'node:timers/promises';
import type { Validation } from '@muster/contracts';
import { SaxesParser } from 'saxes';
import { Checklist } from './checklist';
import { checkJob, REQUIRED, type FeedElement, type FeedJob } from './feed-job';
import { Findings, shortened } from './findings';

const PART_CHARACTERS = 256 * 1024;
const MAX_DEPTH = 100;
const HEAD = ['publisher', 'publisherurl'];

/** Ends the reading: after one fault of form, a parser's further complaints are only its echoes. */
class Halt extends Error {}

function labelOf({ elements }: FeedJob, place: number): string {
  const [title, reference] = ['title', 'referencenumber'].map((name) =>
    shortened(elements.get(name)?.text.trim() ?? ''),
  );
  return [place, title && `“${title}”`, reference && `(${reference})`].filter(Boolean).join(' ');
}

/** Checks each job as it ends, so only one is in memory. saxes reads no DTD and nothing outside the text. */
class FeedReader {
  readonly findings = new Findings();
  readonly checklist = new Checklist(REQUIRED);
  jobCount = 0;
  private readonly parser = new SaxesParser();
  private readonly path: string[] = [];
  private readonly head = new Set<string>();
  private readonly references = new Set<string>();
  private job?: FeedJob;
  private element?: FeedElement;
  private tagLine = 1;
  private hasApplyData = false;
  /** saxes reports an end tag before it finds that the tag is the wrong one, so closing waits for the next event. */
  private isClosing = false;

  constructor() {
    const { parser } = this;
    parser.on('error', ({ message }) => this.halt('syntax', message.replace(/^\d+:\d+: |\.$/g, '')));
    parser.on('doctype', (text) => this.halt('doctype', undefined, text.split('\n').length - 1));
    parser.on('opentagstart', () => (this.tagLine = parser.line));
    parser.on('opentag', ({ name }) => this.open(name));
    parser.on('closetag', () => {
      this.close();
      this.isClosing = true;
    });
    parser.on('text', (text) => this.add(text, false));
    parser.on('cdata', (text) => this.add(text, true));
  }

  async read(xml: string): Promise<void> {
    for (let start = 0; start < xml.length; start += PART_CHARACTERS) {
      this.parser.write(xml.slice(start, start + PART_CHARACTERS));
      // A large feed must not hold up the service's other requests.
      await pause();
    }
    const { encoding } = this.parser.xmlDecl;
    this.close();
    this.parser.close();

    if (!encoding)
      this.findings.warn('advised', { line: 1, element: '<?xml version="1.0" encoding="UTF-8"?>' });
    else if (encoding.toUpperCase() !== 'UTF-8')
      this.findings.error('expected', { line: 1, element: 'encoding', value: encoding, expected: 'UTF-8' });
    for (const name of HEAD)
      if (!this.head.has(name)) this.findings.warn('advised', { element: `<${name}>` });
    if (this.jobCount === 0) this.findings.warn('no-jobs');
    else if (!this.hasApplyData) this.findings.warn('no-apply');
  }

  private open(name: string): void {
    this.close();
    const depth = this.path.push(name);
    const at = { line: this.tagLine, element: `<${name}>` };
    if (depth > MAX_DEPTH) this.halt('syntax', `elements are nested more than ${MAX_DEPTH} deep`);

    if (depth === 1) {
      if (name !== 'source')
        this.findings.error('expected', { ...at, element: 'root', value: name, expected: 'source' });
    } else if (this.job && depth === 3) {
      this.element = { line: at.line, text: '', isBare: false, hasChildren: false };
      if (this.job.elements.has(name)) this.findings.warn('repeated', { ...at, job: this.label() });
      else this.job.elements.set(name, this.element);
    } else if (this.element) this.element.hasChildren = true;
    else if (name === 'job' && depth === 2) {
      this.job = { line: at.line, elements: new Map() };
      this.jobCount += 1;
    } else if (name === 'job')
      this.findings.error('expected', { ...at, value: this.path.join('/'), expected: 'source/job' });
    else if (depth === 2 && [...HEAD, 'lastBuildDate'].includes(name)) this.head.add(name);
    else if (depth === 2) this.findings.warn('unknown', at);
  }

  private add(text: string, isCdata: boolean): void {
    this.close();
    if (!this.element) return;
    this.element.text += text;
    this.element.isBare ||= !isCdata && text.trim() !== '';
  }

  private close(): void {
    if (!this.isClosing) return;
    this.isClosing = false;
    this.path.pop();
    if (this.path.length === 2) this.element = undefined;
    if (this.path.length !== 1 || !this.job) return;
    checkJob(this.job, labelOf(this.job, this.jobCount), this.references, this.findings);
    const { elements } = this.job;
    this.checklist.tick((name) => Boolean(elements.get(name)?.text.trim()));
    this.hasApplyData ||= elements.has('indeed-apply-data');
    this.job = undefined;
  }

  private label(): string | undefined {
    return this.job && labelOf(this.job, this.jobCount);
  }

  private halt(code: 'syntax' | 'doctype', reason?: string, linesBack = 0): never {
    const inside = this.path.at(-1);
    const element = inside && `<${inside}>`;
    // An entity's name runs to the next semicolon, so a bare ampersand is noticed only far beyond it.
    const isLate = this.element && /entity|unclosed/.test(reason ?? '');
    const line = isLate ? this.element?.line : this.parser.line - linesBack;
    const hint = /entity/.test(reason ?? '') ? ' (a & outside CDATA must be written &amp;)' : '';
    const value = reason && `${reason}${element ? ` in ${element}` : ''}${hint}`;
    this.findings.error(code, { line, job: this.label(), element, value });
    throw new Halt();
  }
}

export async function validateFeed(xml: string): Promise<Validation> {
  const reader = new FeedReader();
  if (xml.trim())
    await reader.read(xml).catch((error: unknown) => {
      if (!(error instanceof Halt)) throw error;
    });
  else reader.findings.error('empty');
  const { findings, checklist, jobCount } = reader;
  return { ...findings.validation(), requiredElements: checklist.elements(), jobCount };
}
