export { asHtml, asPlainText, cleanDescription, textAsHtml } from './description';
export { escapeHtml } from './write';
