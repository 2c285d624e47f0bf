// For tests: the five real servers as an operator would run them, each insisting on TLS and a password.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { SERVICES } from '@muster/contracts';
import mongoose from 'mongoose';
import { freePort, LOOPBACK } from '../../bin/lib/ports.js';
import { locateProgram } from '../programs/locate';
import { mail } from '../servers/mail';
import { mongodb } from '../servers/mongodb';
import { nats } from '../servers/nats';
import { redis } from '../servers/redis';
import { s3 } from '../servers/s3';
import type { LocalServer } from '../servers/server';
import type { Certificates } from './certificates';
import { eventually, temporaryFolder } from './launch';
import { running, type Restartable } from './mail-servers';

const USER = 'muster';

function fileWith(text: string): string {
  const file = path.join(temporaryFolder(), 'file');
  writeFileSync(file, text, { mode: 0o600 });
  return file;
}

export class SecuredServers {
  private readonly started: Restartable[] = [];
  inboxUrl = '';

  constructor(
    private readonly certificates: Certificates,
    private readonly password: string,
  ) {}

  /** Gives their URLs as settings. */
  async start(): Promise<Record<string, string>> {
    const login = `${USER}:${encodeURIComponent(this.password)}`;
    return {
      MONGODB_URL: `mongodb://${login}@${await this.mongodb()}/?tls=true&replicaSet=rs0&authSource=admin`,
      NATS_URL: `tls://${login}@${await this.nats()}`,
      REDIS_URL: `rediss://${login}@${await this.redis()}/2`,
      S3_URL: `https://${login}@${await this.s3()}/hiring`,
      SMTP_URL: `smtp://${login}@${await this.smtp()}?requireTLS=true`,
    };
  }

  /** A MongoDB that is no replica set and a NATS without JetStream, both without TLS. */
  async startUnfit(): Promise<Record<string, string>> {
    const folder = temporaryFolder();
    return {
      MONGODB_URL: `mongodb://${await this.run(mongodb, (port) => ['--dbpath', folder, '--bind_ip', LOOPBACK, '--port', port, '--nounixsocket'])}`,
      NATS_URL: `nats://${await this.run(nats, (port) => ['-a', LOOPBACK, '-p', port])}`,
    };
  }

  async stop(): Promise<void> {
    await Promise.all(this.started.splice(0).map((server) => server.stop()));
  }

  private async run(server: LocalServer, argsFor: (port: string) => string[], env = {}): Promise<string> {
    const { file } = await locateProgram(server, AbortSignal.timeout(300_000));
    const port = await freePort();
    this.started.push(await running(file, argsFor(String(port)), port, { PATH: process.env.PATH, ...env }));
    return `${LOOPBACK}:${port}`;
  }

  /** Its user may read and write Muster's databases, and nothing else. */
  private async mongodb(): Promise<string> {
    const { authority, both } = this.certificates;
    const host = await this.run(mongodb, (port) => [
      ...['--dbpath', temporaryFolder(), '--bind_ip', LOOPBACK, '--port', port, '--nounixsocket'],
      ...['--replSet', 'rs0', '--keyFile', fileWith('sharedByTheMembers'), '--oplogSize', '64'],
      ...['--tlsMode', 'requireTLS', '--tlsCertificateKeyFile', both, '--tlsCAFile', authority],
      ...[
        '--tlsAllowConnectionsWithoutCertificates',
        '--setParameter',
        'shutdownTimeoutMillisForSignaledShutdown=0',
      ],
    ]);
    const options = { directConnection: true, tls: true, tlsCAFile: authority };
    const client = await mongoose.mongo.MongoClient.connect(`mongodb://${host}`, options);
    const admin = client.db('admin');
    await admin.command({ replSetInitiate: { _id: 'rs0', members: [{ _id: 0, host }] } });
    await eventually(async () => (await admin.command({ hello: 1 })).isWritablePrimary === true);
    const roles = SERVICES.map((service) => ({ role: 'readWrite', db: `muster_${service}` }));
    await admin.command({ createUser: 'root', pwd: 'root', roles: ['root'] }).finally(() => client.close());
    const asRoot = await mongoose.mongo.MongoClient.connect(`mongodb://root:root@${host}`, options);
    await asRoot
      .db('admin')
      .command({ createUser: USER, pwd: this.password, roles })
      .finally(() => asRoot.close());
    return host;
  }

  private nats(): Promise<string> {
    const { certificate, key } = this.certificates;
    const configuration = fileWith(
      `max_payload: 8MB\nauthorization { user: ${USER}, password: '${this.password}', timeout: 30 }\n` +
        `tls { cert_file: '${certificate}', key_file: '${key}', timeout: 30 }\n`,
    );
    return this.run(nats, (port) => [
      '-c',
      configuration,
      '-a',
      LOOPBACK,
      '-p',
      port,
      '-js',
      '-sd',
      temporaryFolder(),
    ]);
  }

  /** Its user may not use the commands that hosted servers withhold, such as CONFIG. */
  private redis(): Promise<string> {
    const { certificate, key } = this.certificates;
    return this.run(redis, (port) => [
      fileWith(
        [
          ...[`bind ${LOOPBACK}`, 'port 0', `tls-port ${port}`, 'tls-auth-clients no', 'save ""'],
          ...[`tls-cert-file "${certificate}"`, `tls-key-file "${key}"`, 'user default off'],
          `user ${USER} on ">${this.password}" ~* &* +@all -@admin`,
        ].join('\n'),
      ),
    ]);
  }

  private s3(): Promise<string> {
    return this.run(
      s3,
      (port) => [
        'server',
        temporaryFolder(),
        '--address',
        `${LOOPBACK}:${port}`,
        '--certs-dir',
        this.certificates.folder,
      ],
      {
        MINIO_ROOT_USER: USER,
        MINIO_ROOT_PASSWORD: this.password,
        MINIO_UPDATE: 'off',
        MINIO_BROWSER: 'off',
        MINIO_CALLHOME_ENABLE: 'off',
        HOME: temporaryFolder(),
      },
    );
  }

  private async smtp(): Promise<string> {
    const { certificate, key } = this.certificates;
    const inbox = `${LOOPBACK}:${await freePort()}`;
    this.inboxUrl = `http://${inbox}`;
    return this.run(mail, (port) => [
      ...[
        '--listen',
        inbox,
        '--smtp',
        `${LOOPBACK}:${port}`,
        '--database',
        path.join(temporaryFolder(), 'mail.db'),
      ],
      ...['--smtp-tls-cert', certificate, '--smtp-tls-key', key, '--smtp-require-starttls'],
      ...[
        '--smtp-auth-file',
        fileWith(`${USER}:${this.password}\n`),
        '--disable-version-check',
        '--smtp-disable-rdns',
      ],
    ]);
  }
}
