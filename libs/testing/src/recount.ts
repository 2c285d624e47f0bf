// The analytics as docs/reference/analytics.md defines them, worked out from whole records with none of the product's code.
const STATUSES = ['new', 'reviewing', 'shortlisted', 'interview', 'offer', 'hired'];
const HOUR = 3_600_000;

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const percent = (part: unknown[], whole: unknown[]) =>
  whole.length ? Math.round((1000 * part.length) / whole.length) / 10 : null;
const ids = (people) => people.map(({ _id }) => _id).sort();

function spread(milliseconds: number[]) {
  const hours = milliseconds
    .map((length) => (length < 48 * HOUR ? Math.round(length / HOUR) : 24 * Math.round(length / HOUR / 24)))
    .sort((a, b) => a - b);
  const at = (share: number) => {
    const rank = share * (hours.length - 1);
    const [low, high] = [hours[Math.floor(rank)], hours[Math.ceil(rank)]];
    return hours.length ? Math.round(((low + (high - low) * (rank % 1)) / 24) * 100) / 100 : null;
  };
  return { lowerQuartile: at(0.25), median: at(0.5), upperQuartile: at(0.75) };
}

/** Plays an applicant's moves from the first to the last. */
function play(applicant) {
  const state = { ...applicant, place: { status: 'new' }, stays: [], began: +applicant.createdAt };
  let previous;
  for (const move of applicant.history.filter(({ undone }) => !undone)) {
    const at = Date.parse(move.at);
    const isNewStatus = move.status !== previous?.status;
    if (previous) state.stays.push({ ...previous, length: at - Date.parse(previous.at) });
    if (move.cause?.code === 'applied-again') state.began = at;
    state.hiredAt = move.status === 'hired' ? (state.hiredAt ?? at) : undefined;
    if (move.status === 'rejected') {
      if (isNewStatus)
        state.rejection = { reason: move.by ? 'none' : 'automatic', byPerson: Boolean(move.by) };
      state.rejection.reason = move.rejectionReason?.id ?? state.rejection.reason;
    }
    if (STATUSES.includes(move.status)) {
      state.place = { status: move.status, stageId: move.stage.id };
      state.offeredAt = ['offer', 'hired'].includes(move.status) ? (state.offeredAt ?? at) : undefined;
      state.chosen = move.status === 'shortlisted' && (state.chosen || Boolean(move.by));
    }
    state.now = previous = move;
  }
  state.outcome = STATUSES.includes(state.now.status) ? 'open' : state.now.status;
  if (state.place.status === 'hired' && state.outcome !== 'open') state.place = { status: 'offer' };
  state.interviewed = STATUSES.indexOf(state.place.status) >= STATUSES.indexOf('interview');
  return state;
}

function offerOutcome({ offer, outcome, hiredAt }) {
  if (offer && offer.outcome !== 'pending') return offer.outcome;
  return hiredAt ? 'accepted' : { open: 'pending', withdrawn: 'declined', rejected: 'rescinded' }[outcome];
}

function decision({ interviewed, outcome, rejection, chosen }) {
  if (interviewed) return 'advanced';
  return outcome === 'rejected' ? rejection.byPerson && 'rejected' : chosen && 'advanced';
}

function quality(applied) {
  const scored = applied.filter(({ score }) => score >= 0);
  const tenths = sum(scored.map(({ score }) => Math.round(score * 10)));
  return {
    scored: ids(scored),
    averageScore: scored.length ? Math.round(tenths / scored.length) / 10 : null,
  };
}

function funnel(applied, pipeline) {
  const steps =
    pipeline?.filter(({ status }) => STATUSES.includes(status)) ?? STATUSES.map((status) => ({ status }));
  const stepOf = ({ place }) => {
    const exact = steps.findIndex(({ id }) => id && id === place.stageId);
    return exact < 0 ? steps.findIndex(({ status }) => status === place.status) : exact;
  };
  return steps.map(({ id, status }, index) => {
    const isHere = (move) => (id ? move.stage.id === id : move.status === status);
    const reached = (step: number) => applied.filter((one) => stepOf(one) >= step);
    const here = (outcome: string) =>
      ids(applied.filter((one) => stepOf(one) === index && one.outcome === outcome));
    const left = applied.filter(({ stays, now }) => stays.some(isHere) && !isHere(now));
    return {
      status,
      reached: ids(reached(index)),
      open: here('open'),
      rejected: here('rejected'),
      withdrawn: here('withdrawn'),
      passRate: index + 1 < steps.length ? percent(reached(index + 1), reached(index)) : null,
      stay: {
        ids: ids(left),
        ...spread(left.map(({ stays }) => sum(stays.filter(isHere).map(({ length }) => length)))),
      },
    };
  });
}

function groups(items, nameOf, valueOf) {
  const names = [...new Set<string>(items.map(nameOf))];
  return Object.fromEntries(
    names.map((name) => [name, valueOf(items.filter((one) => nameOf(one) === name))]),
  );
}

/** Each count is given as the ids of those counted. Each applicant comes with its `job`, `offer` and `interviews`. */
export function recount(applicants, filters, { from, to, before, timeZone }, points) {
  const calendar = new Intl.DateTimeFormat('en-CA', { timeZone });
  const isOn = (days, time) => time && calendar.format(time) >= days.from && calendar.format(time) <= days.to;
  const people = applicants
    .filter(({ source }) => source.type !== 'test' && [undefined, source.platform].includes(filters.source))
    .filter(({ job }) => [undefined, job._id].includes(filters.jobId))
    .filter(({ job }) => [undefined, job.department || '-'].includes(filters.department))
    .filter(({ job }) => [undefined, ...job.hiringTeam].includes(filters.recruiterId))
    .map(play);
  const appliedOn = (days, among = people) => among.filter(({ createdAt }) => isOn(days, createdAt));
  const hiredOn = (days, among = people) => among.filter(({ hiredAt }) => isOn(days, hiredAt));
  const intake = (days, among = people) => ({
    applications: ids(appliedOn(days, among)),
    hires: ids(hiredOn(days, among)),
  });

  function headline(days) {
    const hired = hiredOn(days);
    const filled = hired.filter(({ hiredAt, job }) => hiredAt >= Date.parse(job.publishedAt));
    const offers = people.filter(({ offeredAt, offer }) =>
      isOn(days, offeredAt ?? (offer && Date.parse(offer.at))),
    );
    const [accepted, declined, pending, rescinded] = ['accepted', 'declined', 'pending', 'rescinded'].map(
      (outcome) => ids(offers.filter((one) => offerOutcome(one) === outcome)),
    );
    const acceptanceRate = percent(accepted, [...accepted, ...declined]);
    return {
      ...intake(days),
      ...quality(appliedOn(days)),
      hireRate: percent(hired, appliedOn(days)),
      timeToHire: { ids: ids(hired), ...spread(hired.map(({ hiredAt, began }) => hiredAt - began)) },
      timeToFill: {
        ids: ids(filled),
        ...spread(filled.map(({ hiredAt, job }) => hiredAt - Date.parse(job.publishedAt))),
      },
      offers: { made: ids(offers), accepted, declined, pending, rescinded, acceptanceRate },
    };
  }

  const period = { from, to };
  const applied = appliedOn(period);
  const counted = [...new Set([...applied, ...hiredOn(period)])];
  const decided = applied.filter((one) => one.score >= 0 && decision(one));
  const agreed = decided.filter((one) => Math.round(one.score) >= 60 === (decision(one) === 'advanced'));
  const seats = people.flatMap(({ _id, interviews }) =>
    interviews
      .filter(({ status, startTime }) => status !== 'cancelled' && isOn(period, startTime))
      .flatMap(({ interviewers, startTime, endTime }) =>
        interviewers.map(({ userId }) => ({ _id, userId, minutes: (endTime - startTime) / 60_000 })),
      ),
  );
  return {
    current: headline(period),
    previous: headline(before),
    trend: points.map((days) => intake(days)),
    funnel: funnel(applied, filters.jobId && filters.pipeline),
    departments: groups(
      counted,
      ({ job }) => job.department || '-',
      (among) => intake(period, among),
    ),
    sources: groups(
      counted,
      ({ source }) => source.platform,
      (among) => {
        const own = appliedOn(period, among);
        const interviewed = own.filter((one) => one.interviewed);
        return {
          ...intake(period, among),
          ...quality(own),
          interviewed: ids(interviewed),
          interviewRate: percent(interviewed, own),
        };
      },
    ),
    rejections: groups(
      applied.filter(({ outcome }) => outcome === 'rejected'),
      ({ awaitingConfirmation, rejection }) => (awaitingConfirmation ? 'unconfirmed' : rejection.reason),
      ids,
    ),
    agreement: {
      bands: [0, 20, 40, 60, 80].map((lowest) => {
        const band = decided.filter(
          ({ score }) => Math.min(99, Math.round(score)) - lowest < 20 && Math.round(score) >= lowest,
        );
        const [advanced, rejected] = ['advanced', 'rejected'].map((made) =>
          ids(band.filter((one) => decision(one) === made)),
        );
        return { advanced, rejected, advanceRate: percent(advanced, band) };
      }),
      decided: ids(decided),
      agreed: ids(agreed),
      rate: percent(agreed, decided),
    },
    interviewers: groups(
      seats,
      ({ userId }) => userId,
      (own) => ({ interviews: ids(own), minutes: sum(own.map(({ minutes }) => minutes)) }),
    ),
  };
}
