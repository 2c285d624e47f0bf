import { api, calls, type InputOf, type ReplyOf, type RequestOf } from '@muster/contracts';
import { acrossCompanies, isDuplicateKey } from '@muster/server/database';
import { Answers, Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { companiesCollection, presentCompany, type CompanyProfileRecord } from '../companies/company';
import { Sessions } from '../sessions/sessions';
import { hashPassword } from './passwords';
import { presentUser, userCollection, type UserRecord } from './user';

const { register, me, updateProfile } = api.auth;
const { findMember } = calls.auth;

const DEFAULT_TITLE = 'Recruiter';

@Controller()
export class AccountsController {
  constructor(
    @InjectModel(userCollection.name) private readonly users: Model<UserRecord>,
    @InjectModel(companiesCollection.name) private readonly companies: Model<CompanyProfileRecord>,
    private readonly sessions: Sessions,
  ) {}

  @Handles(register)
  async register({ body, cookie }: RequestOf<typeof register>): Promise<ReplyOf<typeof register>> {
    const { password, title, ...identity } = body;
    const account = {
      ...identity,
      title: title || DEFAULT_TITLE,
      passwordHash: await hashPassword(password),
      companyId: null,
      role: null,
      createdAt: new Date(),
    };
    const user = await acrossCompanies(() => this.users.create(account)).catch((error: unknown) => {
      throw isDuplicateKey(error) ? new Refusal('EMAIL_TAKEN') : error;
    });
    return { token: await this.sessions.begin(user._id, cookie), user: presentUser(user.toObject()) };
  }

  @Handles(me)
  async me({ caller }: RequestOf<typeof me>): Promise<ReplyOf<typeof me>> {
    const record = await acrossCompanies(() => this.users.findById(caller.userId).lean());
    const user = presentUser(found(record, 'UNAUTHENTICATED'));
    const company = caller.companyId ? await this.companies.findOne().lean() : null;
    return { user, data: { ...user, company: company && presentCompany(company) } };
  }

  @Handles(updateProfile)
  async updateProfile({
    body,
    caller,
  }: RequestOf<typeof updateProfile>): Promise<ReplyOf<typeof updateProfile>> {
    const { phoneNumber, ...changes } = body;
    const record = await acrossCompanies(() =>
      this.users
        .findByIdAndUpdate(
          caller.userId,
          { $set: { phone: phoneNumber, ...changes } },
          { returnDocument: 'after' },
        )
        .lean(),
    );
    const user = presentUser(found(record, 'UNAUTHENTICATED'));
    return { message: 'Profile updated successfully', user, data: user };
  }

  @Answers(findMember)
  async findMember({ userId }: InputOf<typeof findMember>): Promise<ReplyOf<typeof findMember>> {
    const user = await this.users.findById(userId).lean();
    return user && presentUser(user);
  }
}
