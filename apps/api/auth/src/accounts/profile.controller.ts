import { api, calls, type InputOf, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Answers, Handles } from '@muster/server/rpc';
import { found, Refusal } from '@muster/server/runtime';
import { FileStore } from '@muster/server/storage';
import { Controller } from '@nestjs/common';
import { Audit } from '../audit/audit';
import { Companies } from '../companies/companies';
import { presentCompany } from '../companies/company';
import { Notices } from '../notices/notices';
import { presentPreferences } from '../preferences/preferences';
import { PasswordChecks } from '../sessions/password-checks';
import { Accounts } from './accounts';
import { presentUser, type UserRecord } from './user';

const { me, updateProfile, setAvatar, removeAvatar } = api.accounts;
const { findMember } = calls.auth;

type Changed = ReplyOf<typeof updateProfile>;

function changed(record: UserRecord): Changed {
  const user = presentUser(record);
  return { message: 'Profile updated successfully', user, data: user };
}

@Controller()
export class ProfileController {
  constructor(
    private readonly accounts: Accounts,
    private readonly companies: Companies,
    private readonly passwordChecks: PasswordChecks,
    private readonly notices: Notices,
    private readonly audit: Audit,
    private readonly files: FileStore,
    private readonly transactions: Transactions,
  ) {}

  @Handles(me)
  async me({ caller }: RequestOf<typeof me>): Promise<ReplyOf<typeof me>> {
    const [record, company] = await Promise.all([
      this.accounts.get(caller.userId),
      this.companies.currentIfAny(),
    ]);
    const user = presentUser(caller.apiKey ? { ...record, role: caller.role } : record);
    const preferences = presentPreferences(record.preferences, company);
    return {
      user,
      data: { ...user, company: company && presentCompany(company), preferences },
      owes: caller.owes,
    };
  }

  @Handles(updateProfile)
  async update({ body, caller, device }: RequestOf<typeof updateProfile>): Promise<Changed> {
    const { email, currentPassword, phone, phoneNumber, skills, ...rest } = body;
    const before = await this.accounts.get(caller.userId);
    // A client that sends the whole user back has edited only one of the two names for the phone.
    const newPhone = [phone, phoneNumber].find((given) => given !== undefined && given !== before.phone);
    const changes = {
      ...rest,
      phone: newPhone ?? before.phone,
      skills: skills ? [...new Set(skills)] : before.skills,
    };
    if (!email || email === before.email) return changed(await this.accounts.update(before._id, changes));

    await this.passwordChecks.confirm(before, found(currentPassword, 'PASSWORD_REQUIRED'), device);
    return this.transactions.run(async () => {
      const after = await this.accounts.update(before._id, { ...changes, email, emailVerified: false });
      await this.notices.endLinks(after._id, ['verify-email', 'reset-password']);
      if (!(await this.notices.sendUnlessFlooding('email-changed', before, { newEmail: email }))) {
        throw new Refusal('RATE_LIMITED', { message: 'An address can be changed three times in an hour' });
      }
      await this.notices.send('verify-email', after);
      await this.audit.record('account.email-changed', after, device, {
        changes: [{ field: 'email', from: before.email, to: email }],
      });
      return changed(after);
    });
  }

  @Handles(setAvatar)
  setAvatar({ caller, file }: RequestOf<typeof setAvatar>): Promise<Changed> {
    return this.replaceAvatar(caller.userId, file.key);
  }

  @Handles(removeAvatar)
  removeAvatar({ caller }: RequestOf<typeof removeAvatar>): Promise<Changed> {
    return this.replaceAvatar(caller.userId, null);
  }

  @Answers(findMember)
  async findMember({ userId }: InputOf<typeof findMember>): Promise<ReplyOf<typeof findMember>> {
    const [user, company] = await Promise.all([
      this.accounts.find({ _id: userId }),
      this.companies.current(),
    ]);
    if (user?.companyId !== company._id) return null;
    return { ...presentUser(user), preferences: presentPreferences(user.preferences, company).preferences };
  }

  private async replaceAvatar(userId: string, avatarKey: string | null): Promise<Changed> {
    const [before, after] = await this.transactions.run(
      async () =>
        [await this.accounts.get(userId), await this.accounts.update(userId, { avatarKey })] as const,
    );
    if (before.avatarKey) await this.files.discard(before.avatarKey);
    return changed(after);
  }
}
