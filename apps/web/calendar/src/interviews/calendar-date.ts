/** Whether a text from the URL is a real yyyy-MM-dd. `Date` alone would roll 30 February into March. */
export function isCalendarDate(text: string): boolean {
  return /^[12]\d{3}-\d{2}-\d{2}$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}
