/**
 * Raise this when `@muster/web/{ui,api,session,i18n}` gains something. A remote carries the number that it was
 * built with, and a shell with a lower one says so instead of running it. The libs only ever add.
 */
export const LIBS_VERSION: number = 11;
