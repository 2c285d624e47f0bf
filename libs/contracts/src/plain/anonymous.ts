/** Stands over each character that an anonymous review hides. */
export const ANONYMOUS_MARK = '█';
