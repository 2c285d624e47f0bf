import { newPerson, PASSWORD, type Company, type Limit } from './limit';

/** The requests are wrong or name nobody, and count all the same. A size is the count in the window so far. */
export function rateLimits({ api }: Company): Limit[] {
  const post = (path: string, body: object): Promise<Response> =>
    fetch(api + path, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json' },
    });

  function upTo(send: () => Promise<Response>, usedElsewhere = true): Limit['prepare'] {
    let sent = 0;
    return (size) => async () => {
      let refusal: string | undefined;
      while (sent < size) {
        const answer = await send();
        const { message } = (await answer.json()) as { message: string };
        const [allowed = 0, left = 0] = ['limit', 'remaining'].map((name) =>
          Number(answer.headers.get(`ratelimit-${name}`)),
        );
        sent = Math.max(sent + 1, usedElsewhere ? allowed - left : 0);
        refusal = answer.status === 429 ? message : undefined;
      }
      return refusal;
    };
  }

  const { email } = newPerson();
  const signIn = (address: string): Promise<Response> =>
    post('/auth/login', { email: address, password: PASSWORD });
  const limits: Limit[] = [
    {
      name: 'Wrong passwords for an account',
      under: [1, 10],
      over: 30,
      named: /Too many/,
      prepare: upTo(() => signIn(email), false),
    },
    {
      name: 'Sign-ins from an address',
      under: [60],
      over: 600,
      named: /60 sign-ins/,
      prepare: upTo(() => signIn(newPerson().email)),
    },
    {
      name: 'Reset mails from an address',
      under: [3, 30],
      over: 300,
      named: /30 account mails/,
      prepare: upTo(() => post('/auth/forgot-password', newPerson())),
    },
    {
      name: 'Applications from an address',
      under: [60, 600],
      over: 2000,
      named: /600 applications/,
      prepare: upTo(() => post('/applicants/submit-application', {})),
    },
  ];
  return limits.map((limit) => ({ ...limit, isRate: true, secondsToRefuse: 30 }));
}
