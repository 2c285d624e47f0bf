/** Stands in for each hidden character, so that offsets into the text stay true. */
export const HIDDEN = '\0';
