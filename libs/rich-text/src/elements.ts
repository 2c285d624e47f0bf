import type { ListPlace, Marks } from './blocks';

export type Attributes = Partial<Record<string, string>>;

const names = (list: string): Set<string> => new Set(list.split(' '));

export const BLOCK_ELEMENTS = names(
  'address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hr html legend li main nav ol p pre section summary table td th tr ul',
);

const UNREAD_ELEMENTS = names(
  'audio button canvas del iframe math noembed noframes noscript object script select style svg template textarea ' +
    'title video xml',
);

/** Hidden text, and the comments of Word's reviewers. */
const UNREAD_STYLE =
  /(?:^|;)(?:display:none|visibility:hidden|mso-hide:all|mso-element:comment|mso-special-character:comment)/;

const styleOf = ({ style = '' }: Attributes): string => style.toLowerCase().replace(/\s+/g, '');

export const isUnread = (name: string, attributes: Attributes): boolean =>
  UNREAD_ELEMENTS.has(name) ||
  attributes.hidden !== undefined ||
  attributes.class === 'msocomanchor' ||
  UNREAD_STYLE.test(styleOf(attributes));

export const isHeading = (name: string, { role, class: className }: Attributes): boolean =>
  /^h[1-6]$/.test(name) || role === 'heading' || className === 'MsoTitle';

function safeLink(href = ''): string | undefined {
  try {
    const url = new URL(href);
    return ['http:', 'https:', 'mailto:'].includes(url.protocol) ? url.href : undefined;
  } catch {
    return undefined;
  }
}

/** A style outranks its element: Google Docs wraps all that it copies in a `<b>` of normal weight. */
export function marksOf(name: string, attributes: Attributes, outer: Marks): Marks {
  const style = styleOf(attributes);
  const weight = /(?:^|;)font-weight:(?!inherit)(\w+)/.exec(style)?.[1];
  const slant = /(?:^|;)font-style:(?!inherit)(\w+)/.exec(style)?.[1];
  return {
    strong: weight ? /^(?:bold|[6-9]00)/.test(weight) : outer.strong || name === 'b' || name === 'strong',
    em: slant ? slant !== 'normal' : outer.em || name === 'i' || name === 'em',
    href: name === 'a' ? safeLink(attributes.href) : outer.href,
  };
}

/** Word writes an item as a paragraph with a level. Only its marker tells whether the list is numbered. */
export function wordListPlace(attributes: Attributes): ListPlace | undefined {
  const level = /mso-list:l\d+level(\d)/.exec(styleOf(attributes))?.[1];
  return level ? { depth: Number(level), ordered: false } : undefined;
}

export const isWordListMarker = (attributes: Attributes): boolean =>
  styleOf(attributes).includes('mso-list:ignore');

/** Google Docs and Word for the web state an item's depth, and need not nest its list. */
export const statedDepth = (attributes: Attributes): number | undefined =>
  Number.parseInt(attributes['aria-level'] ?? attributes['data-aria-level'] ?? '', 10) || undefined;
