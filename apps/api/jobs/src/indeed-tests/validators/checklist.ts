import type { Validation } from '@muster/contracts';

/** Which of the elements that Indeed requires of every job, or of every question, are there. */
export class Checklist {
  private readonly present = new Map<string, boolean>();

  constructor(private readonly names: readonly string[]) {}

  /** Call it for each job or question. */
  tick(has: (name: string) => boolean): void {
    for (const name of this.names) this.present.set(name, this.present.get(name) !== false && has(name));
  }

  elements(): Validation['requiredElements'] {
    return this.names.map((name) => ({ name, present: this.present.get(name) ?? false }));
  }
}
