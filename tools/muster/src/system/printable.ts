/** A file's text or name must not be able to move the cursor or change colours. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');
