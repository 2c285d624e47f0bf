// Never run: the type checker fails if any of these mistakes stops being an error.
import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from './handlers';

type Login = typeof api.sessions.login;
type Register = typeof api.accounts.register;

export abstract class Mistakes {
  abstract signedIn: Promise<ReplyOf<Login>>;

  @Handles(api.sessions.login)
  correct(_request: RequestOf<Login>): Promise<ReplyOf<Login>> {
    return this.signedIn;
  }

  // @ts-expect-error The input is another endpoint's.
  @Handles(api.sessions.login)
  wrongInput(_request: RequestOf<Register>): Promise<ReplyOf<Login>> {
    return this.signedIn;
  }

  // @ts-expect-error The answer lacks the user.
  @Handles(api.sessions.login)
  async wrongAnswer(): Promise<{ token: string }> {
    return { token: '' };
  }
}
