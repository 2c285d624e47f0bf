import { readHtml } from './read-html';
import { readPlain } from './read-plain';
import { writeHtml, writePlain } from './write';

const ELEMENTS = 'p|div|span|h[1-6]|ul|ol|li|table|b|strong|i|em|u|a|font|section|blockquote';

/** It opens as a page does, or has a break or the end of an element that descriptions use. Adverts also say "knows <div>". */
const HTML = new RegExp(
  `^\\s*<(?:!--|!doctype|\\?xml|(?:${ELEMENTS}|html|head|body|meta|style)[\\s>])|<br\\s*/?>|</(?:${ELEMENTS})\\s*>`,
  'i',
);
/** What could do harm if someone took the text for HTML. */
const MARKUP = /<\/[a-z][\w:-]*\s*>|<[a-z][\w:-]*[\s/]+[\w:-]+(?:\s+[\w:-]+)*\s*=/i;

/** What is stored: plain text as it came, or escaped if it mentions markup; HTML sanitised; '' for HTML without text. */
export function cleanDescription(input: string): string {
  if (HTML.test(input)) return writeHtml(readHtml(input));
  return MARKUP.test(input) ? textAsHtml(input) : input;
}

/** For what is known to be text, whatever tags it mentions. */
export const textAsHtml = (text: string): string => writeHtml(readPlain(text));

/** Safe to put into a page, whatever it is given. */
export const asHtml = (description: string): string =>
  HTML.test(description) ? writeHtml(readHtml(description)) : textAsHtml(description);

/** A line for each paragraph, and "- " before each item. */
export const asPlainText = (description: string): string =>
  HTML.test(description) || MARKUP.test(description)
    ? writePlain(readHtml(asHtml(description)))
    : description;
