// No pod runs here. A real Kubernetes API server judges the manifests, and what they name is looked up in the code.
import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { LIMITS } from '@muster/contracts/plain';
import { PROBE_PATHS } from '@muster/server/runtime';
import { parseSettings, requireWholeSettings, settingsSchema } from '@muster/server/runtime/settings';
import { eventually } from '@muster/testing';
import { ApiServer } from './support/api-server';
import { readImages } from './support/dockerfile';

const cluster = new ApiServer();
const images = readImages();
// Without the last flag, a breach of Pod Security would pass.
const STRICTLY = ['--dry-run=server', '--output=json', '--warnings-as-errors'];

/** The keys of `muster-secrets` that docs/reference/deployment.md asks for. */
const SECRETS = {
  trial: { TOKEN_SECRET: randomUUID(), S3_SECRET: 'secret', S3_URL: 'http://muster:secret@s3:9000/muster' },
  production: {
    TOKEN_SECRET: randomUUID(),
    MONGODB_URL: 'mongodb://muster:secret@db.example.com/?replicaSet=rs0&tls=true',
    NATS_URL: 'tls://muster:secret@nats.example.com:4222',
    REDIS_URL: 'rediss://:secret@redis.example.com',
    S3_URL: 'https://key:secret@s3.example.com/muster',
    SMTP_URL: 'smtps://muster:secret@smtp.example.com',
  },
};

beforeAll(async () => {
  await cluster.start();
  await eventually(() => cluster.kubectl(['apply', '-f', 'k8s/base/namespace.yaml']));
}, 600_000);
afterAll(() => cluster.stop());

const selects = ({ matchLabels = {}, matchExpressions = [] }, { metadata: { labels } }) =>
  Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
  matchExpressions.every(({ key, values }) => values.includes(labels[key]));
const containerOf = (pod) => pod.spec.containers[0];
const portOf = (pod, port) =>
  containerOf(pod).ports?.find(({ name, containerPort }) => [name, containerPort].includes(port))
    ?.containerPort;
const imageOf = (pod) => images[/muster-([\w-]+)/.exec(containerOf(pod).image)?.[1]];

test('the API server refuses a pod that breaks restricted Pod Security', () => {
  const args = ['create', 'deployment', 'lax', '--image=muster-auth', '--namespace=muster', ...STRICTLY];
  expect(() => cluster.kubectl(args)).toThrow(/would violate PodSecurity "restricted/);
});

describe.each(['trial', 'production'])('the %s overlay', (overlay) => {
  let items, apps, pods;
  const all = (kind) => items.filter((item) => item.kind === kind);
  const named = (kind, name) => all(kind).find(({ metadata }) => metadata.name === name);
  const podOf = (name) => pods.find(({ metadata }) => metadata.labels['app.kubernetes.io/name'] === name);

  function settingsOf(pod) {
    const { envFrom = [], env = [] } = containerOf(pod);
    const secrets = { 'muster-secrets': SECRETS[overlay] };
    const { S3_SECRET, ...given } = Object.assign(
      {},
      ...envFrom.map(({ configMapRef, secretRef }) =>
        configMapRef ? named('ConfigMap', configMapRef.name).data : secrets[secretRef.name],
      ),
      ...env.map(({ name, value, valueFrom }) => ({
        [name]: value ?? secrets[valueFrom.secretKeyRef.name][valueFrom.secretKeyRef.key],
      })),
    );
    return given;
  }
  const parsedSettingsOf = (pod) =>
    parseSettings(settingsSchema.strict().superRefine(requireWholeSettings), {
      PROBE_PORT: imageOf(pod).env.PROBE_PORT,
      ...settingsOf(pod),
    });

  /** Whether a policy lets this pod take or make connections on a port, with a peer that passes the check. */
  const allows = (pod, direction: 'ingress' | 'egress', port: number, isPeer: (peer) => boolean) =>
    all('NetworkPolicy')
      .filter(({ spec }) => selects(spec.podSelector, pod))
      .flatMap(({ spec }) => spec[direction] ?? [])
      .filter(({ ports }) =>
        ports?.some((each) => (direction === 'ingress' ? portOf(pod, each.port) : each.port) === port),
      )
      .some(({ from, to }) => (from ?? to)?.some(isPeer));
  const isPod = (pod) => (peer) => peer.podSelector && selects(peer.podSelector, pod);
  const isNamespace = (labels) => (peer) =>
    peer.namespaceSelector && selects(peer.namespaceSelector, { metadata: { labels } });
  const connects = (client, server, port) =>
    allows(client, 'egress', port, isPod(server)) && allows(server, 'ingress', port, isPod(client));

  beforeAll(() => {
    items = JSON.parse(cluster.kubectl(['apply', ...STRICTLY, '-k', `k8s/${overlay}`])).items;
    items.push(JSON.parse(cluster.kubectl(['create', ...STRICTLY, '-f', 'k8s/release-remote.yaml'])));
    pods = items.flatMap(({ spec }) => spec?.template ?? []);
    apps = all('Deployment').filter(({ metadata }) => metadata.name !== 'tools');
  });

  test('runs every service and the scoring workers, each with an autoscaler and a disruption budget', () => {
    expect(
      apps
        .map(({ metadata }) => metadata.name)
        .sort()
        .join(' '),
    ).toBe('applicants auth gateway interviews jobs notifications scoring');
    for (const { metadata, spec } of apps) {
      const scaler = all('HorizontalPodAutoscaler').find(
        (each) => each.spec.scaleTargetRef.name === metadata.name,
      );
      expect(scaler.spec.minReplicas).toBe(overlay === 'trial' ? 1 : 2);
      expect(
        all('PodDisruptionBudget').filter((each) => selects(each.spec.selector, spec.template)),
      ).toHaveLength(1);
    }
    const roles = ['applicants', 'scoring'].map((name) => parsedSettingsOf(podOf(name)).APPLICANTS_ROLE);
    expect(roles).toEqual(['api', 'scoring']);
  });

  test('names only images, settings, ports and paths that the code has, and holds no secret', () => {
    for (const pod of apps.map(({ spec }) => spec.template)) {
      const { PROBE_PORT, DRAIN_SECONDS, STOP_SECONDS, MUSTER_MODE } = parsedSettingsOf(pod);
      const { ports, startupProbe, livenessProbe, readinessProbe } = containerOf(pod);
      expect(MUSTER_MODE).toBe(overlay === 'trial' ? 'local' : 'production');
      expect(ports.map(({ containerPort }) => containerPort).sort()).toEqual(imageOf(pod).ports.toSorted());
      expect(
        [startupProbe, livenessProbe, readinessProbe].map(({ httpGet }) => [
          portOf(pod, httpGet.port),
          httpGet.path,
        ]),
      ).toEqual([PROBE_PATHS.live, PROBE_PATHS.live, PROBE_PATHS.ready].map((path) => [PROBE_PORT, path]));
      expect(pod.metadata.annotations).toMatchObject({
        'prometheus.io/port': String(PROBE_PORT),
        'prometheus.io/path': PROBE_PATHS.metrics,
      });
      expect(pod.spec.terminationGracePeriodSeconds).toBeGreaterThan(DRAIN_SECONDS + STOP_SECONDS);
    }
    expect(portOf(podOf('gateway'), 'http')).toBe(parsedSettingsOf(podOf('gateway')).PORT);
    expect(parsedSettingsOf(podOf('tools'))).toMatchObject({ TOKEN_SECRET: SECRETS[overlay].TOKEN_SECRET });
    expect(imageOf(podOf('release')).command[0]).toBe('release');
    expect(() =>
      parseSettings(settingsSchema.partial().strict(), settingsOf(podOf('release'))),
    ).not.toThrow();

    for (const { spec } of all('Service')) {
      const [pod] = pods.filter((each) => selects({ matchLabels: spec.selector }, each));
      for (const { targetPort } of spec.ports) expect(portOf(pod, targetPort)).toBeDefined();
    }
    expect(all('Secret')).toEqual([]);
    expect(JSON.stringify(all('ConfigMap').map(({ data }) => data))).not.toMatch(/SECRET|:\/\/[^"/]*@/);
  });

  test('lets monitoring reach the probe port, and a release the gateway, but no other namespace either', () => {
    const namespace = (name) => isNamespace({ 'kubernetes.io/metadata.name': name });
    for (const pod of apps.map(({ spec }) => spec.template)) {
      expect(allows(pod, 'ingress', portOf(pod, 'probe'), namespace('monitoring'))).toBe(true);
      for (const { containerPort } of containerOf(pod).ports)
        expect(allows(pod, 'ingress', containerPort, namespace('default'))).toBe(false);
    }
    expect(connects(podOf('release'), podOf('gateway'), portOf(podOf('gateway'), 'http'))).toBe(true);
  });

  if (overlay === 'trial')
    test('has every server that its settings name, within reach of each pod of Muster', () => {
      const settings = parsedSettingsOf(podOf('gateway'));
      for (const name of ['MONGODB_URL', 'NATS_URL', 'REDIS_URL', 'S3_URL', 'SMTP_URL']) {
        const { hostname, port } = new URL(settings[name]);
        const { targetPort } = named('Service', hostname).spec.ports.find(
          (each) => each.port === Number(port),
        );
        const server = podOf(hostname);
        for (const client of pods.filter(imageOf))
          expect(connects(client, server, portOf(server, targetPort))).toBe(true);
      }
      expect(settingsOf(podOf('s3')).MINIO_ROOT_PASSWORD).toBe(new URL(settings.S3_URL).password);
    });
  else
    test('takes the public address to the gateway over TLS, with room for the largest upload', () => {
      const [{ metadata, spec }] = all('Ingress');
      const gateway = podOf('gateway');
      const { protocol, host } = new URL(parsedSettingsOf(gateway).PUBLIC_URL);
      expect([protocol, spec.rules[0].host, ...spec.tls[0].hosts]).toEqual(['https:', host, host]);

      const { service } = spec.rules[0].http.paths[0].backend;
      const { targetPort } = named('Service', service.name).spec.ports.find(
        ({ name }) => name === service.port.name,
      );
      expect(
        allows(gateway, 'ingress', portOf(gateway, targetPort), isNamespace({ 'muster/ingress': 'true' })),
      ).toBe(true);
      const megabytes = parseInt(metadata.annotations['nginx.ingress.kubernetes.io/proxy-body-size']);
      expect(megabytes * 2 ** 20).toBeGreaterThan(LIMITS.importBytes);
    });
});
