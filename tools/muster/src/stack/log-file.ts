import { closeSync, fstatSync, openSync, renameSync, writeSync } from 'node:fs';

const MAX_BYTES = 5 * 2 ** 20;

/** A log that keeps its newest lines, in the file and one older file beside it. */
export class LogFile {
  private descriptor: number | undefined;
  private size = 0;

  constructor(
    readonly file: string,
    private readonly maxBytes = MAX_BYTES,
  ) {}

  append(line: string): void {
    try {
      if (this.descriptor === undefined) {
        this.descriptor = openSync(this.file, 'a', 0o600);
        this.size = fstatSync(this.descriptor).size;
      }
      this.size += writeSync(this.descriptor, `${line}\n`);
      if (this.size < this.maxBytes) return;
      this.close();
      renameSync(this.file, `${this.file}.1`);
    } catch {
      // A full disk costs log lines, not the running instance.
    }
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}
