import { api, calls, type InputOf, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Transactions } from '@muster/server/database';
import { Answers, Handles } from '@muster/server/rpc';
import { log, Refusal } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { Accounts } from '../accounts/accounts';
import { Audit } from '../audit/audit';
import { owedStep, SignInRules } from '../sign-in/sign-in-rules';
import { SecondStep } from '../two-step/second-step';
import { PasswordChecks } from './password-checks';
import { presentDevice } from './session';
import { Sessions } from './sessions';

const { login, renew, logout, listDevices, revokeDevice } = api.sessions;
const { resolveSession } = calls.auth;

@Controller()
export class SessionsController {
  constructor(
    private readonly accounts: Accounts,
    private readonly passwordChecks: PasswordChecks,
    private readonly secondStep: SecondStep,
    private readonly rules: SignInRules,
    private readonly sessions: Sessions,
    private readonly audit: Audit,
    private readonly transactions: Transactions,
  ) {}

  @Handles(login)
  async login(request: RequestOf<typeof login>): Promise<ReplyOf<typeof login>> {
    const {
      body: { email, password, code },
      device,
    } = request;
    const user = await this.accounts.find({ email });
    if (!(await this.passwordChecks.passes(email, user, password, device)) || !user) {
      // Not awaited: the time that it takes would show that the account exists.
      if (user) {
        this.audit
          .record('session.sign-in-failed', user, device)
          .catch((error: unknown) => log.warn({ err: error }, 'A failed sign-in was not recorded'));
      }
      throw new Refusal('INVALID_CREDENTIALS');
    }
    if (owedStep(await this.rules.of(user), user, {}) === 'single-sign-on') throw new Refusal('SSO_REQUIRED');
    await this.secondStep.confirm(user, code, device);
    return this.transactions.run(async () => {
      await this.audit.record('session.signed-in', user, device);
      return this.sessions.begin(user, request);
    });
  }

  @Handles(renew)
  async renew(request: RequestOf<typeof renew>): Promise<ReplyOf<typeof renew>> {
    return { token: await this.sessions.renew(request) };
  }

  @Handles(logout)
  async logout({ caller, cookie, device }: RequestOf<typeof logout>): Promise<ReplyOf<typeof logout>> {
    await this.transactions.run(async () => {
      await this.sessions.end({ _id: caller.sessionId });
      await this.audit.record('session.signed-out', caller, device);
    });
    cookie.replace(null);
    return { message: 'Signed out' };
  }

  @Handles(listDevices)
  async listDevices({
    caller: { userId, sessionId },
  }: RequestOf<typeof listDevices>): Promise<ReplyOf<typeof listDevices>> {
    return {
      data: (await this.sessions.find({ userId })).map((session) => presentDevice(session, sessionId)),
    };
  }

  @Handles(revokeDevice)
  revokeDevice({
    params,
    caller,
    device,
  }: RequestOf<typeof revokeDevice>): Promise<ReplyOf<typeof revokeDevice>> {
    return this.transactions.run(async () => {
      if (!(await this.sessions.end({ _id: params.sessionId, userId: caller.userId })))
        throw new Refusal('SESSION_NOT_FOUND');
      await this.audit.record('session.revoked', caller, device);
      return { message: 'The device is signed out' };
    });
  }

  @Answers(resolveSession)
  async resolve({ sessionId }: InputOf<typeof resolveSession>): Promise<ReplyOf<typeof resolveSession>> {
    const [session] = await this.sessions.find({ _id: sessionId });
    const user = session && (await this.accounts.find({ _id: session.userId }));
    if (!user || (session.connectionId && session.connectionId !== user.ssoLink?.connectionId)) return null;
    const owes = owedStep(await this.rules.of(user), user, session);
    return { sessionId, userId: user._id, companyId: user.companyId, role: user.role, owes };
  }
}
