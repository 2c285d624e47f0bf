/** Raised whenever a change would give the same resume and job another score. */
export const METHOD_VERSION: number = 3;
