import type { Site } from '@muster/contracts';
import { Injectable } from '@nestjs/common';
import type { Advert } from '../channels/advert';

/** A job as a provider holds it. */
export interface Placement {
  externalId: string;
  /** The provider says that candidates can see it. */
  isLive: boolean;
  sites?: Site[];
}

/** Posts through a board's API, as the current company. Every failure is a `ProviderError`. */
export interface Publisher {
  readonly board: string;
  /** Sending a job twice makes one posting, so a lost answer can be asked for again. */
  readonly upserts: boolean;
  /** It holds a job that has never been public, so that postings can be chosen first. */
  readonly takesDrafts: boolean;
  /** Taking a job down ends postings that were paid for, and sending it again does not bring them back. */
  readonly sellsPostings: boolean;
  /** Whether the company's postings go this way now. */
  isOn(): Promise<boolean>;
  /** When an edit of a posted job is sent. Undefined leaves it until someone asks. */
  nextUpdateAt(now: Date): Promise<Date | undefined>;
  /** `known` may have been removed since. */
  put(advert: Advert, known: Placement | undefined, isOpen: boolean): Promise<Placement>;
  remove(placement: Placement): Promise<void>;
}

/** Each publisher adds itself when the service starts. */
@Injectable()
export class Publishers {
  private readonly byBoard = new Map<string, Publisher>();

  add(publisher: Publisher): void {
    this.byBoard.set(publisher.board, publisher);
  }

  of(board: string): Publisher | undefined {
    return this.byBoard.get(board);
  }
}
