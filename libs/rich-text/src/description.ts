import { readHtml } from './read-html';
import { readPlain } from './read-plain';
import { writeHtml, writePlain } from './write';

/** A closing tag, a break or a tag with an attribute. Adverts also say "a < b" and "knows <div> layouts". */
const HTML = /<\/[a-z][\w:-]*\s*>|<(?:br|p|li)\s*\/?>|<[a-z][\w:-]*\s+[\w:-]+(?:\s+[\w:-]+)*\s*=[^<>]*>/i;

/** What is stored: plain text as it came, HTML sanitised, and '' for HTML without text. */
export const cleanDescription = (input: string): string =>
  HTML.test(input) ? writeHtml(readHtml(input)) : input;

/** For what is known to be text, whatever tags it mentions. */
export const textAsHtml = (text: string): string => writeHtml(readPlain(text));

/** Safe to put into a page, whatever it is given. */
export const asHtml = (description: string): string =>
  HTML.test(description) ? writeHtml(readHtml(description)) : textAsHtml(description);

/** A line for each paragraph, and "- " before each item. */
export const asPlainText = (description: string): string =>
  HTML.test(description) ? writePlain(readHtml(description)) : description;
