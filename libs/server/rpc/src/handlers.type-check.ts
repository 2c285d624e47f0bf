// Never run: the type checker fails if any of these mistakes stops being an error.
import { api, type ReplyOf, type RequestOf } from '@muster/contracts';
import { Handles } from './handlers';

type Login = typeof api.auth.login;
type Register = typeof api.auth.register;

export abstract class Mistakes {
  abstract signedIn: Promise<ReplyOf<Login>>;

  @Handles(api.auth.login)
  correct(_request: RequestOf<Login>): Promise<ReplyOf<Login>> {
    return this.signedIn;
  }

  // @ts-expect-error The input is another endpoint's.
  @Handles(api.auth.login)
  wrongInput(_request: RequestOf<Register>): Promise<ReplyOf<Login>> {
    return this.signedIn;
  }

  // @ts-expect-error The answer lacks the user.
  @Handles(api.auth.login)
  async wrongAnswer(): Promise<{ token: string }> {
    return { token: '' };
  }
}
