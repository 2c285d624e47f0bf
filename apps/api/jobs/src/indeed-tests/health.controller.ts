import { isIP } from 'node:net';
import { api, ERRORS, LIMITS, type ReplyOf, type RequestOf } from '@muster/contracts';
import { mayConnect } from '@muster/server/outbound';
import { Handles } from '@muster/server/rpc';
import { apiUrl } from '@muster/server/runtime';
import { Controller } from '@nestjs/common';
import { InjectModel } from '@nestjs/mongoose';
import type { Model } from 'mongoose';
import { Temporal } from 'temporal-polyfill';
import { deliveryCollection, type DeliveryRecord } from '../deliveries/delivery';
import { logCollection, type LogRecord } from '../deliveries/delivery-log';
import { TEST_MARK, testSecretOf } from '../deliveries/signature';
import { feedUrl, indeedDeliveryUrl } from '../providers/addresses';
import { Credentials } from '../providers/credentials';
import { certificateAt } from './certificate';
import { hostOf, signed, timed } from './requests';
import { validateFeed } from './validators/feed';

const { healthCheck } = api.indeedTests;

type Health = ReplyOf<typeof healthCheck>['healthCheck'];
type Figures = Pick<
  Health,
  | 'averageResponseTime'
  | 'totalApplicationsToday'
  | 'failedApplicationsToday'
  | 'failuresToday'
  | 'lastApplicationReceived'
>;

interface Tally {
  _id: LogRecord['outcome'];
  requests: number;
  today: number;
  ms: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

const isLocalHost = (host: string): boolean =>
  isIP(host)
    ? !mayConnect(host, host, [])
    : /^[^.]+$|\.(localhost|local|internal|lan|home\.arpa)$/.test(host);

async function checkFeed(companyId: string): Promise<Health['feed']> {
  const request = { maxBytes: LIMITS.rawBodyBytes, timeoutMs: 20_000 };
  const url = `${feedUrl(companyId, 'indeed')}?preview=1`;
  const { text, ...exchange } = await timed(url, url, request);
  return { ...exchange, validation: exchange.status === 200 ? await validateFeed(text) : undefined };
}

/** Everything here is measured at the request, through the address that Indeed is given. */
@Controller()
export class HealthController {
  constructor(
    @InjectModel(logCollection.name) private readonly log: Model<LogRecord>,
    @InjectModel(deliveryCollection.name) private readonly deliveries: Model<DeliveryRecord>,
    private readonly credentials: Credentials,
  ) {}

  @Handles(healthCheck)
  async check({
    query,
    caller: { companyId },
  }: RequestOf<typeof healthCheck>): Promise<ReplyOf<typeof healthCheck>> {
    const address = new URL(apiUrl());
    const postUrl = indeedDeliveryUrl(companyId);
    const probe = signed({ [TEST_MARK]: { companyId, isProbe: true } }, testSecretOf(companyId));
    const [feed, delivery, certificate, credentials, figures] = await Promise.all([
      checkFeed(companyId),
      timed(postUrl, postUrl, probe.request),
      certificateAt(address),
      this.credentials.describe('indeed-apply'),
      this.figures(query.timeZone),
    ]);
    const isLocal = isLocalHost(hostOf(address.href));
    const hasCredentials = credentials.origin !== 'none';
    const isUsable = hasCredentials && !isLocal && address.protocol === 'https:';
    const { isValid, warningCount } = feed.validation ?? {};
    return {
      healthCheck: {
        xmlFeedStatus: !isValid ? 'error' : warningCount || isLocal ? 'warning' : 'healthy',
        postUrlStatus: delivery.status !== 200 ? 'error' : isUsable ? 'healthy' : 'warning',
        sslCertificateStatus: certificate.status,
        ...figures,
        feed,
        delivery: { ...delivery, hasCredentials },
        certificate,
        origin: address.origin,
        isLocal,
        checkedAt: new Date().toISOString(),
      },
    };
  }

  private async figures(timeZone: string): Promise<Figures> {
    // Not by MongoDB, which knows fewer zones than a browser.
    const midnight = Temporal.Now.zonedDateTimeISO(timeZone).startOfDay();
    const isToday = { $gte: ['$at', new Date(midnight.epochMilliseconds)] };
    const sums = { requests: { $sum: 1 }, ms: { $sum: '$ms' }, today: { $sum: { $cond: [isToday, 1, 0] } } };
    const [tallies, last] = await Promise.all([
      this.log.aggregate<Tally>([
        { $match: { provider: 'indeed' } },
        { $group: { _id: '$outcome', ...sums } },
        { $sort: { today: -1, _id: 1 } },
      ]),
      this.deliveries
        .findOne({ provider: 'indeed', isTest: false })
        .sort('-receivedAt')
        .select('receivedAt')
        .lean(),
    ]);
    const failuresToday = tallies.flatMap(({ _id: code, today: count }) =>
      code === 'taken' || code === 'known' || count === 0 ? [] : [{ code, ...ERRORS[code], count }],
    );
    const requests = sum(tallies.map((tally) => tally.requests));
    return {
      averageResponseTime: requests > 0 ? Math.round(sum(tallies.map(({ ms }) => ms)) / requests) : null,
      totalApplicationsToday: sum(tallies.filter(({ _id }) => _id !== 'known').map(({ today }) => today)),
      failedApplicationsToday: sum(failuresToday.map(({ count }) => count)),
      failuresToday,
      lastApplicationReceived: last?.receivedAt.toISOString() ?? null,
    };
  }
}
