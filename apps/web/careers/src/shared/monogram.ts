/** The letter that stands for an employer. */
export function monogramOf(companyName: string): string {
  return /[\p{L}\p{N}]/u.exec(companyName)?.[0].toUpperCase() ?? '';
}
