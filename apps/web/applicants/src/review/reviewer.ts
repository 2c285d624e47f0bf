import type { Applicant, Paged } from '@muster/contracts';
import { firstStageOf, type Stage } from '@muster/contracts/plain';
import { movedTo } from '../board/own-moves';
import type { Rejection } from '../moving/use-move';
import { nextStage } from './next-stage';
import type { Decision, Run } from './run';

/** More of the list is read while this many are still ahead. */
const READ_AHEAD = 15;

export type Command =
  | { type: 'advance' | 'skip' | 'back' | 'undo' | 'note' | 'cancel' }
  /** Asks for the reason. Given again, it is `confirm`. */
  | { type: 'reject' }
  /** While the reason is asked for. Not mailing holds for this one rejection, and mailing those added for the run. */
  | { type: 'mail'; notify: Rejection['notify'] }
  | { type: 'toggleMail' }
  /** Without a reason, the last one is used. */
  | { type: 'confirm'; reason?: string };

export interface ReviewState {
  run: Run;
  mode: 'reading' | 'rejecting' | 'noting';
  lastReason: string;
  notify: Rejection['notify'];
  /** Where a move that is on its way will put an applicant. */
  heading: Partial<Record<string, Stage>>;
  listError: Error | null;
}

interface MoveRequest extends Rejection {
  applicant: Applicant;
  stage: Stage;
  place: number;
  /** For an undo that does not come through the reviewer, such as a toast's. */
  onUndone(): void;
}

export interface ReviewPorts {
  list(cursor?: string): Promise<Paged<{ _id: string }>>;
  /** The applicant as the screen shows them, if they have arrived. */
  shown(id: string): Applicant | undefined;
  load(id: string): Promise<unknown>;
  /** These two tell the user of a refusal, and then give false. */
  move(request: MoveRequest): Promise<boolean>;
  undo(id: string, place: number): Promise<boolean>;
  explain(problem: 'noNextStage' | 'alreadyRejected' | 'nothingToUndo'): void;
}

/**
 * Obeys commands strictly in order. One that needs an applicant who has not arrived waits, and so do those behind it,
 * so that quick keys do what slow ones would. It never waits for a move.
 */
export class Reviewer {
  state: ReviewState;
  private readonly listeners = new Set<() => void>();
  private waiting: Command[] = [];
  private isObeying = false;
  private listing?: Promise<void>;
  private readonly made = new WeakMap<Decision, { move: Promise<boolean>; origin?: Stage }>();
  private readonly lastCalls = new Map<string, Promise<unknown>>();

  constructor(
    run: Run,
    lastReason: string,
    private ports: ReviewPorts,
  ) {
    this.state = { run, lastReason, notify: undefined, mode: 'reading', heading: {}, listError: null };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly send = (command: Command): void => {
    this.waiting.push(command);
    if (!this.isObeying) void this.obeyAll();
  };

  /** Such as when the review turns anonymous. */
  connect(ports: ReviewPorts): void {
    this.ports = ports;
  }

  restart(run: Run): void {
    this.set({ run, mode: 'reading' });
    void this.readAhead();
  }

  /** It never rejects: a failure is put in the state. */
  readAhead(): Promise<void> {
    const { ids, place, cursor } = this.state.run;
    if (cursor !== null && ids.length - place <= READ_AHEAD)
      this.listing ??= this.readPage(cursor).finally(() => (this.listing = undefined));
    return this.listing ?? Promise.resolve();
  }

  private async readPage(cursor?: string): Promise<void> {
    try {
      const { data, page } = await this.ports.list(cursor);
      const { run } = this.state;
      const ids = [...new Set([...run.ids, ...data.map(({ _id }) => _id)])];
      // Later totals lack those who have left the filter.
      const { total, totalIsExact } = cursor ? run : page;
      this.set({ run: { ...run, ids, cursor: page.nextCursor, total, totalIsExact }, listError: null });
      if (page.nextCursor && ids.length === run.ids.length) await this.readPage(page.nextCursor);
    } catch (error) {
      this.set({ listError: error as Error });
    }
  }

  private async obeyAll(): Promise<void> {
    this.isObeying = true;
    for (let command = this.waiting.shift(); command; command = this.waiting.shift()) {
      const isForward = command.type !== 'back' && command.type !== 'undo' && command.type !== 'cancel';
      if (isForward && !this.currentId) await this.readAhead();
      const id = this.currentId;
      if (id && isForward && command.type !== 'skip' && !this.ports.shown(id))
        await this.ports.load(id).catch(() => undefined);
      // What follows a command that could not be obeyed was meant for someone further on.
      if ((id && id !== this.currentId) || !this.obey(command)) this.waiting = [];
    }
    this.isObeying = false;
  }

  private get currentId(): string | undefined {
    return this.state.run.ids[this.state.run.place];
  }

  private obey(command: Command): boolean {
    const { run, mode, lastReason, notify, heading } = this.state;
    if (command.type === 'cancel') return this.set({ mode: 'reading' });
    if (command.type === 'back') return this.goTo(Math.max(0, run.place - 1));
    if (command.type === 'undo') return this.undo();
    if (command.type === 'toggleMail') return this.set({ notify: notify === false ? undefined : false });
    if (command.type === 'mail') return this.set({ notify: command.notify });
    if (command.type === 'confirm' && mode !== 'rejecting') return true;
    const id = this.currentId;
    if (!id) return false;
    if (command.type === 'skip') return this.goTo(run.place + 1);

    const known = this.ports.shown(id);
    if (!known) return false;
    const applicant = heading[id] ? movedTo(known, heading[id]) : known;
    const { pipeline, status } = applicant;
    if (command.type === 'note') {
      this.waiting = [];
      return this.set({ mode: 'noting' });
    }
    if (command.type === 'advance') {
      const stage = nextStage(pipeline, status.current, status.stage.id);
      return stage ? this.decide(applicant, stage) : this.refuse('noNextStage');
    }
    if (status.current === 'rejected' && !status.awaitingConfirmation) return this.refuse('alreadyRejected');
    if (mode !== 'rejecting') return this.set({ mode: 'rejecting', notify: notify || undefined });
    const reason = (command.type === 'confirm' ? command.reason : undefined) ?? lastReason;
    this.set({ lastReason: reason });
    return this.decide(applicant, firstStageOf(pipeline, 'rejected'), {
      rejectionReason: reason || undefined,
      notify,
    });
  }

  private refuse(problem: Parameters<ReviewPorts['explain']>[0]): false {
    this.ports.explain(problem);
    return false;
  }

  private decide(applicant: Applicant, stage: Stage, rejection?: Rejection): boolean {
    const { place } = this.state.run;
    const decision: Decision = { place, outcome: stage.status === 'rejected' ? 'rejected' : 'advanced' };
    const onUndone = (): void => {
      this.changeDecisions((all) => all.filter((other) => other !== decision));
      if (this.state.run.ids[place] === applicant._id) this.goTo(place);
    };
    const move = this.inTurn(applicant._id, () =>
      this.ports.move({ applicant, stage, place, ...rejection, onUndone }),
    );
    this.made.set(decision, {
      move,
      origin: applicant.pipeline.find(({ id }) => id === applicant.status.stage.id),
    });
    this.showHeading(applicant._id, stage, move);
    void move.then((isMade) => {
      if (!isMade)
        this.changeDecisions((all) =>
          all.map((other) => (other === decision ? { place, outcome: 'refused' } : other)),
        );
    });
    this.changeDecisions((all) => [...all, decision]);
    return this.goTo(place + 1);
  }

  private undo(): boolean {
    const { ids, decisions } = this.state.run;
    const decision = decisions.findLast(({ final }) => !final);
    const id = decision && ids[decision.place];
    if (!id) return this.refuse('nothingToUndo');
    this.changeDecisions((all) => all.filter((other) => other !== decision));
    if (decision.outcome !== 'refused')
      this.showHeading(
        id,
        this.made.get(decision)?.origin,
        this.inTurn(id, () => this.takeBack(id, decision)),
      );
    return this.goTo(decision.place);
  }

  private async takeBack(id: string, decision: Decision): Promise<void> {
    if ((await this.made.get(decision)?.move) === false || (await this.ports.undo(id, decision.place)))
      return;
    this.changeDecisions((all) => [...all, { ...decision, final: true }]);
  }

  /** An undo waits to hear of its move, and a later move of the same applicant must not overtake it. */
  private inTurn<Result>(id: string, call: () => Promise<Result>): Promise<Result> {
    const turn = Promise.resolve(this.lastCalls.get(id)).then(call);
    this.lastCalls.set(id, turn);
    return turn;
  }

  private showHeading(id: string, stage: Stage | undefined, until: Promise<unknown>): void {
    const shown = stage && { ...stage };
    this.set({ heading: { ...this.state.heading, [id]: shown } });
    void until.then(() => {
      const { [id]: latest, ...heading } = this.state.heading;
      if (latest === shown) this.set({ heading });
    });
  }

  private goTo(place: number): true {
    this.set({ run: { ...this.state.run, place }, mode: 'reading' });
    void this.readAhead();
    return true;
  }

  private changeDecisions(change: (all: Decision[]) => Decision[]): void {
    this.set({ run: { ...this.state.run, decisions: change(this.state.run.decisions) } });
  }

  private set(changes: Partial<ReviewState>): true {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
    return true;
  }
}
