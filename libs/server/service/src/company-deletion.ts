import { events } from '@muster/contracts';
import { Erasure } from '@muster/server/database';
import { On } from '@muster/server/events';
import { currentCompanyId } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';

@Injectable()
export class CompanyDeletion {
  constructor(private readonly erasure: Erasure) {}

  @On(events.companyDeleted, 'erase-company')
  erase(): Promise<void> {
    return this.erasure.begin(currentCompanyId());
  }
}
