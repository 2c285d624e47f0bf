import { SCORE_BANDS, standardStage, type Counted, type Duration, type Stage } from '@muster/contracts';
import { spreadOf } from './durations';
import { kindOf, partsOf, type Kind } from './keys';
import { FUNNEL_STATUSES, isExit } from './progress';
import type { Sum } from './sums';

interface Counter {
  key: string;
  parts: string[];
  count: number;
}

const PLAIN_FIGURES: Kind[] = [
  'applied',
  'scored',
  'interviewed',
  'hired',
  'filled',
  'offer',
  'reason',
  'unstated',
  'decided',
  'interviewer',
];

export const listOf = (name: string, ...parts: (string | number)[]): Counted['list'] => ({
  figure: [name, ...parts.map(encodeURIComponent)].join(':'),
});

/** Says which counters make up each figure. A report sums them and a list finds their entries, so the two agree. */
export class Figures {
  /** One job's stages, or else the statuses. */
  readonly steps: Stage[];
  private readonly byKind = new Map<Kind, Counter[]>();

  constructor(
    sum: Sum,
    readonly pipeline?: Stage[],
  ) {
    this.steps = pipeline?.filter(({ status }) => !isExit(status)) ?? FUNNEL_STATUSES.map(standardStage);
    for (const [key, count] of sum) {
      // Below zero only for a moment, when an entry was read after its tally.
      if (count <= 0) continue;
      const counters = this.byKind.get(kindOf(key)) ?? [];
      counters.push({ key, parts: partsOf(key), count });
      this.byKind.set(kindOf(key), counters);
    }
  }

  /** Those of a kind whose keys begin with these parts. */
  counters(kind: Kind, ...first: string[]): Counter[] {
    return (this.byKind.get(kind) ?? []).filter(({ parts }) => first.every((part, at) => part === parts[at]));
  }

  total(kind: Kind, ...first: string[]): number {
    return this.counters(kind, ...first).reduce((sum, { count }) => sum + count, 0);
  }

  /** Undefined for a name that is no figure's. */
  behind(name: string, ...parts: string[]): Counter[] | undefined {
    const [stepId = '', outcome] = parts;
    const step = this.steps.findIndex(({ id }) => id === stepId);
    if (name === 'reached') return step < 0 ? [] : this.placed((index) => index >= step);
    if (name === 'at')
      return this.placed((index) => index === step).filter((one) => one.parts.at(-1) === outcome);
    if (name === 'stayed') return this.counters(this.pipeline ? 'stageStayed' : 'stayed', stepId);
    if (name === 'agreed')
      return this.counters('decided').filter(
        ({ parts: [band, decision] }) => Number(band) >= SCORE_BANDS.fair === (decision === 'advanced'),
      );
    const kind = PLAIN_FIGURES.find((known) => known === name);
    return kind && this.counters(kind, ...parts);
  }

  counted(name: string, ...parts: string[]): Counted {
    const count = (this.behind(name, ...parts) ?? []).reduce((sum, counter) => sum + counter.count, 0);
    return { count, list: listOf(name, ...parts) };
  }

  duration(counted: Counted, hours: Kind, ...first: string[]): Duration {
    const histogram = this.counters(hours, ...first);
    return { ...counted, ...spreadOf(histogram.map(({ parts, count }) => [Number(parts.at(-1)), count])) };
  }

  /** Someone who left from a stage that has since been removed counts at the first stage of its status. */
  private placed(isWanted: (step: number) => boolean): Counter[] {
    return this.counters(this.pipeline ? 'stageGot' : 'got').filter(({ parts: [status, stageId] }) => {
      const own = this.steps.findIndex((step) => step.status === status && step.id === stageId);
      return isWanted(own < 0 ? this.steps.findIndex((step) => step.status === status) : own);
    });
  }
}
