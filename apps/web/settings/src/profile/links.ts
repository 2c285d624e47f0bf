export const LINKS = ['linkedin', 'github'] as const;

/** As on the server: http or https only, and without a scheme https is meant. */
export function isWebLink(text: string): boolean {
  const typed = text.trim();
  const link = /^[a-z][a-z\d+.-]*:(?!\d)/i.test(typed) ? typed : `https://${typed}`;
  return /^https?:\/\/\S+$/i.test(link) && URL.canParse(link);
}
