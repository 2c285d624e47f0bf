/** Markup. Anything else that goes into a page is text. */
export class Html {
  constructor(readonly source: string) {}
}

export type Content = Html | string | number | false | null | undefined | Content[];

function sourceOf(content: Content): string {
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (content instanceof Html) return content.source;
  return String(content === 0 ? 0 : content || '').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export const markup = (parts: TemplateStringsArray, ...values: Content[]): Html =>
  new Html(parts.map((part, index) => part + sourceOf(values[index])).join(''));

const isEmpty = (content: Content): boolean => sourceOf(content) === '';

/** Rows without a value are left out. */
export function facts(...rows: [label: string, value: Content][]): Content {
  const filled = rows.filter(([, value]) => !isEmpty(value));
  return (
    filled.length > 0 &&
    markup`<dl>${filled.map(([label, value]) => markup`<dt>${label}</dt><dd dir="auto">${value}</dd>`)}</dl>`
  );
}

/** Left out if it is empty. */
export const section = (level: 2 | 3, title: string, ...content: Content[]): Content =>
  !isEmpty(content) && markup`<section><h${level} dir="auto">${title}</h${level}>${content}</section>`;
