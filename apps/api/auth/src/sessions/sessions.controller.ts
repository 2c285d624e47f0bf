import { api, calls, type InputOf, type ReplyOf, type RequestOf } from '@muster/contracts';
import { acrossCompanies } from '@muster/server/database';
import { Answers, Handles } from '@muster/server/rpc';
import { Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { passwordMatches } from '../accounts/passwords';
import { presentUser, userCollection, type UserRecord } from '../accounts/user';
import { Sessions } from './sessions';

const { login, renew, logout } = api.auth;
const { resolveSession } = calls.auth;

@Controller()
export class SessionsController {
  constructor(
    @InjectModel(userCollection.name) private readonly users: Model<UserRecord>,
    private readonly sessions: Sessions,
  ) {}

  @Handles(login)
  async login({ body, cookie }: RequestOf<typeof login>): Promise<ReplyOf<typeof login>> {
    const user = await acrossCompanies(() => this.users.findOne({ email: body.email }).lean());
    const matches = await passwordMatches(body.password, user?.passwordHash);
    if (!user || !matches) throw new Refusal('INVALID_CREDENTIALS');
    return { token: await this.sessions.begin(user._id, cookie), user: presentUser(user) };
  }

  @Handles(renew)
  async renew({ cookie }: RequestOf<typeof renew>): Promise<ReplyOf<typeof renew>> {
    return { token: await this.sessions.renew(cookie) };
  }

  @Handles(logout)
  async logout({ caller, cookie }: RequestOf<typeof logout>): Promise<ReplyOf<typeof logout>> {
    await this.sessions.end(caller.sessionId);
    cookie.replace(null);
    return { message: 'Signed out' };
  }

  @Answers(resolveSession)
  async resolve({ sessionId }: InputOf<typeof resolveSession>): Promise<ReplyOf<typeof resolveSession>> {
    const userId = await this.sessions.userOf(sessionId);
    const user = userId && (await acrossCompanies(() => this.users.findById(userId).lean()));
    return user ? { sessionId, userId: user._id, companyId: user.companyId, role: user.role } : null;
  }
}
