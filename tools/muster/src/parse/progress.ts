import { report } from '../../bin/lib/terminal.js';

/** Fewer are read before anyone wonders. */
const MIN_FILES_IN_LOG = 5;
const LINES_IN_LOG = 10;

export interface Progress {
  show(done: number): void;
  /** Makes way for a line of results. */
  clear(): void;
}

/** A counter on a terminal, and a few lines anywhere else. */
export function progressOver(total: number): Progress {
  const step = Math.max(Math.ceil(total / LINES_IN_LOG), MIN_FILES_IN_LOG);
  const overwrite = (text: string): void =>
    void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`));
  return {
    show(done) {
      if (process.stderr.isTTY) overwrite(done < total ? `Reading ${done + 1} of ${total}` : '');
      else if (done >= MIN_FILES_IN_LOG && (done % step === 0 || done === total))
        report(`Read ${done} of ${total}`);
    },
    clear: () => overwrite(''),
  };
}
