import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { unusedPort } from './pod';
import { programsOf } from './programs';

const VERSION = '1.34';

/** A real Kubernetes API server on loopback, with no node and no controller. */
export class ApiServer {
  private readonly folder = mkdtempSync(path.join(tmpdir(), 'muster-cluster-'));
  private readonly processes: ChildProcess[] = [];
  private access: string[] = [];

  /** `kubectl` fails until it is up. */
  async start(): Promise<void> {
    const [etcd, peers] = [
      `http://127.0.0.1:${await unusedPort()}`,
      `http://127.0.0.1:${await unusedPort()}`,
    ];
    const [port, token] = [await unusedPort(), randomUUID()];
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    writeFileSync(path.join(this.folder, 'key'), privateKey.export({ type: 'pkcs1', format: 'pem' }));
    writeFileSync(path.join(this.folder, 'tokens'), `${token},admin,admin,system:masters\n`);
    const apiServer = path.join(programsOf(`kubernetes-server=${VERSION}`), 'kube-apiserver');

    this.run(path.join(programsOf('etcd'), 'etcd'), [
      '--data-dir=etcd',
      `--listen-client-urls=${etcd}`,
      `--advertise-client-urls=${etcd}`,
      `--listen-peer-urls=${peers}`,
    ]);
    this.run(apiServer, [
      `--etcd-servers=${etcd}`,
      `--secure-port=${port}`,
      '--bind-address=127.0.0.1',
      '--advertise-address=127.0.0.1',
      '--endpoint-reconciler-type=none',
      '--cert-dir=certs',
      '--token-auth-file=tokens',
      '--service-account-issuer=https://localhost',
      '--service-account-key-file=key',
      '--service-account-signing-key-file=key',
    ]);
    this.access = [
      `--server=https://127.0.0.1:${port}`,
      `--token=${token}`,
      `--certificate-authority=${path.join(this.folder, 'certs/apiserver.crt')}`,
    ];
  }

  kubectl(args: string[], input?: string): string {
    const program = path.join(programsOf(`kubernetes-client=${VERSION}`), 'kubectl');
    const env = { HOME: this.folder };
    return execFileSync(program, [...this.access, ...args], { encoding: 'utf8', stdio: 'pipe', env, input });
  }

  async stop(): Promise<void> {
    await Promise.all(this.processes.map((server) => server.kill('SIGKILL') && once(server, 'exit')));
    rmSync(this.folder, { recursive: true });
  }

  private run(program: string, args: string[]): void {
    this.processes.push(spawn(program, args, { cwd: this.folder, stdio: 'ignore' }));
  }
}
