import { Inject, Injectable } from '@nestjs/common';
import { PROCESS_NAME, type ProcessName } from './process-name';
import { settings } from './settings';

/** Which part of its service's work this process does. Only the applicants service can be split. */
@Injectable()
export class Duties {
  /** The queues that read and score resumes. */
  readonly scores: boolean;
  /** Requests, events and every other queue. */
  readonly serves: boolean;

  constructor(@Inject(PROCESS_NAME) name: ProcessName) {
    const role = name === 'applicants' ? settings().APPLICANTS_ROLE : 'both';
    this.scores = role !== 'api';
    this.serves = role !== 'scoring';
  }
}
