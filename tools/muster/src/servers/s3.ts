import { LOOPBACK } from '../../bin/lib/ports.js';
import { answersOk, type LocalServer } from './server';

export const s3: LocalServer = {
  name: 's3',
  setting: 'S3_URL',
  program: {
    title: 'MinIO',
    commands: ['minio'],
    versionArgs: ['--version'],
    oldest: '2023.01.01',
    conda: 'minio-server=2025.01.20.14.49.07',
  },

  async plan({ port, secret }) {
    const host = `${LOOPBACK}:${await port('client')}`;
    const password = secret('password');

    return {
      args: ['server', 'files', '--address', host, '--certs-dir', 'certs', '--quiet'],
      env: {
        MINIO_ROOT_USER: 'muster',
        MINIO_ROOT_PASSWORD: password,
        MINIO_UPDATE: 'off',
        MINIO_BROWSER: 'off',
        MINIO_CALLHOME_ENABLE: 'off',
      },
      settings: { S3_URL: `http://muster:${password}@${host}/muster` },
      isReady: () => answersOk(`http://${host}/minio/health/cluster`),
    };
  },
};
