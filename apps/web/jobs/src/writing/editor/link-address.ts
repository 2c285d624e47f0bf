/** The link that someone means by what they typed: a web address, with or without its scheme, or an email address. */
export function linkAddress(typed: string): string | undefined {
  const text = typed.trim();
  if (/^(?:mailto:)?[^\s@/:]+@[^\s@/][^\s@/.]*\.[^\s@/]+$/i.test(text))
    return `mailto:${text.replace(/^mailto:/i, '')}`;
  const address = /^https?:\/\//i.test(text) ? text : `https://${text}`;
  return /^https?:\/\/[^\s/:][^\s/:.]*\.\S+$/i.test(address) && URL.canParse(address) ? address : undefined;
}
