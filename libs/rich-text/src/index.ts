export { asHtml, asPlainText, cleanDescription } from './description';
