/** What the bootstrap in `bin` hands to a command. */
export interface Context {
  /** The checkout or the installed package: the folder that holds `dist`. */
  root: string;
  /** Aborts on Ctrl-C, SIGTERM and SIGHUP. */
  stopping: AbortSignal;
}
