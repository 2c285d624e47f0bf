import type { TemplateSection, TemplateWording } from '@muster/contracts';
import type { SectionType } from '@muster/contracts/plain';

export interface SectionValues {
  type: SectionType;
  title: string;
  content: string;
  link: string;
  items: { label: string; value: string }[];
  style: { textAlign: 'left' | 'center' | 'right'; color: string; backgroundColor: string };
}

export interface TemplateValues {
  key: string;
  subject: string;
  sections: SectionValues[];
}

export const hasItems = (type: SectionType): boolean => type === 'details' || type === 'nextSteps';

/** The server reads a row of details that is given as text in the same way. */
function itemOf(
  item: NonNullable<TemplateSection['items']>[number],
  type: SectionType,
): SectionValues['items'][number] {
  if (typeof item !== 'string')
    return type === 'details'
      ? item
      : { label: '', value: [item.label, item.value].filter(Boolean).join(': ') };
  const [, label = '', value = item] = (type === 'details' && /^([^:]{1,60}):\s+(.*)$/s.exec(item)) || [];
  return { label, value };
}

export const sectionValues = ({
  type,
  title = '',
  content = '',
  link = '',
  items,
  style,
}: Partial<TemplateSection> & { type: SectionType }): SectionValues => ({
  type,
  title,
  content,
  link,
  items: (items ?? (hasItems(type) ? [''] : [])).map((item) => itemOf(item, type)),
  style: {
    textAlign: style?.textAlign ?? 'left',
    color: style?.color ?? '',
    backgroundColor: style?.backgroundColor ?? '',
  },
});

export const valuesOf = (key: string, { subject, sections }: TemplateWording): TemplateValues => ({
  key,
  subject,
  sections: sections.map(sectionValues),
});

export const wordingOf = ({
  subject,
  sections,
}: TemplateValues): Pick<TemplateValues, 'subject' | 'sections'> => ({
  subject,
  sections: sections.map((section) => ({
    ...section,
    items: section.items.filter(({ label, value }) => label || value),
  })),
});
