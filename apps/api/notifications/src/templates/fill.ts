import {
  VARIABLE_PATTERN,
  variablesIn,
  type TemplateSection,
  type TemplateVariable,
  type TemplateWording,
} from '@muster/contracts';
import type { Block } from '../mail/sheet';

export type Values = Partial<Record<TemplateVariable, string>>;

const WITH_LEAD = new RegExp(`(,? ?)${VARIABLE_PATTERN.source}`, 'g');

/** One pass, so that a value which looks like a variable stays as it is. */
export const fill = (text: string, values: Values): string =>
  text
    .replace(WITH_LEAD, (whole: string, lead: string, padded: string, at: number) => {
      const name = padded.trim();
      const value = Object.hasOwn(values, name) && values[name as TemplateVariable];
      if (value) return lead + value;
      // "Hello ," would show that something is missing.
      const next = text[at + whole.length] ?? '\n';
      if (next === ' ') return lead.trimEnd();
      return ',.:;!?\n'.includes(next) ? '' : lead;
    })
    .trim();

/** A line whose variables all lack a value would only be a label. */
function fillLine(text: string, values: Values): string {
  const names = variablesIn(text) as TemplateVariable[];
  return names.length > 0 && !names.some((name) => values[name]) ? '' : fill(text, values);
}

type Item = NonNullable<TemplateSection['items']>[number];

function rowOf(item: Item, values: Values): [string, string] {
  if (typeof item !== 'string') return [fill(item.label, values), fillLine(item.value, values)];
  const [, label = '', value = item] = /^([^:]{1,60}):\s+(.*)$/s.exec(item) ?? [];
  return rowOf({ label, value }, values);
}

function linkOf(link: string, values: Values): string | undefined {
  const isOneVariable = link.startsWith('{{');
  const encoded = Object.entries(values).map(([name, value = '']) => [
    name,
    encodeURIComponent(value.toWellFormed()),
  ]);
  const url = URL.parse(fill(link, isOneVariable ? values : (Object.fromEntries(encoded) as Values)));
  return url && ['https:', 'http:', 'mailto:'].includes(url.protocol) ? url.href : undefined;
}

function blockOf(
  { type, title = '', content = '', items = [], link = '', style }: TemplateSection,
  values: Values,
): Block[] {
  const block = {
    type,
    style,
    title: fill(title, values) || undefined,
    content: fill(content, values) || undefined,
  };
  if (type === 'button') {
    const url = linkOf(link, values);
    return url
      ? [{ ...block, title: block.content && block.title, content: block.content ?? block.title, link: url }]
      : [];
  }
  const rows = items.map((item) => rowOf(item, values)).filter(([, value]) => value);
  if (rows.length === 0) return block.content || (block.title && items.length === 0) ? [block] : [];
  if (type === 'details') return [{ ...block, rows }];
  return [{ ...block, steps: rows.map((row) => row.filter(Boolean).join(': ')) }];
}

/** Rows, steps and buttons without a value are left out, and so are sections that end up empty. */
export const blocksOf = (sections: TemplateSection[], values: Values): Block[] =>
  sections.flatMap((section) => blockOf(section, values));

export function variablesOf({ subject, sections }: TemplateWording): TemplateVariable[] {
  const texts = sections.flatMap(({ type, title = '', content = '', link = '', items = [] }) => [
    title,
    content,
    ...(type === 'button'
      ? [link]
      : items.flatMap((item) => (typeof item === 'string' ? item : [item.label, item.value]))),
  ]);
  return [...new Set([subject, ...texts].flatMap(variablesIn))] as TemplateVariable[];
}
