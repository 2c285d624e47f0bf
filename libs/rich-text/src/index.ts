export { asHtml, asPlainText, cleanDescription, textAsHtml } from './description';
