import { casesOf, fits, type Evidence } from './evidence';

/** One that was never acknowledged may be absent, but if it is there it must be whole. */
export function* checkApplications(evidence: Evidence): Generator<string> {
  for (const { sent, stored } of casesOf(evidence)) {
    if (!fits(stored.length, sent.outcome))
      yield `${sent.email} (${sent.outcome}) exists ${stored.length} times`;
    for (const { sha256, aiEvaluation, furtherSubmissions, status } of stored) {
      if (sha256 !== sent.sha256) yield `${sent.email} has ${sha256 ? 'another' : 'no'} file`;
      if (!aiEvaluation) yield `${sent.email} has no score`;
      if (
        furtherSubmissions.length > 0 ||
        status.history.filter((move) => move.status === 'new').length !== 1
      )
        yield `${sent.email} was not taken in exactly once`;
    }
  }
  const senders = new Set(evidence.ledger.applications.map(({ email }) => email));
  for (const { personalInfo } of evidence.observed.applicants)
    if (!senders.has(personalInfo.email)) yield `${personalInfo.email} exists, but never applied`;
}
