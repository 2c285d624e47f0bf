import { acrossCompanies, Erasure } from '@muster/server/database';
import { Refusal, settings } from '@muster/server/runtime';
import { Injectable } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { companiesCollection, type CompanyProfileRecord } from '../companies/company';

@Injectable()
export class SignUp {
  constructor(
    @InjectModel(companiesCollection.name) private readonly companies: Model<CompanyProfileRecord>,
    private readonly erasure: Erasure,
  ) {}

  /** Even when closed it stays open until the first company is made, since nobody could send an invitation. */
  async isOpen(): Promise<boolean> {
    if (settings().SIGN_UP === 'open') return true;
    return !(await acrossCompanies(() => this.companies.exists({}))) && !(await this.erasure.hasEverBegun());
  }

  async requireOpen(): Promise<void> {
    if (!(await this.isOpen())) throw new Refusal('SIGN_UP_CLOSED');
  }
}
