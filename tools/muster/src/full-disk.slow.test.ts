// The data folder is a small file system of its own, which only this instance sees.
import { spawnSync } from 'node:child_process';
import { appendFileSync, rmSync, statfsSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { apply, eventually, mailTo, newCompany, pdfOf, untilHealthy, withDatabase } from '@muster/testing';
import { cleanUp, launch, MUSTER, temporaryFolder } from './testing/launch';

const MEGABYTE = 2 ** 20;
const IN_OWN_MOUNTS = ['unshare', '--map-root-user', '--mount', 'sh', '-c'] as const;
const MOUNT = 'mount -t tmpfs -o size=1g muster "$0" && exec "$@"';

const canMount =
  spawnSync('unshare', [...IN_OWN_MOUNTS.slice(1), MOUNT, temporaryFolder(), 'true']).status === 0;

afterAll(cleanUp);

function fill(file: string, leaving: number) {
  const chunk = Buffer.alloc(MEGABYTE);
  for (;;) {
    const { bavail, bsize } = statfsSync(path.dirname(file));
    const surplus = bavail * bsize - leaving;
    if (surplus <= 0) return;
    try {
      appendFileSync(file, chunk.subarray(0, surplus));
    } catch (error) {
      // A server may have taken the last of it first.
      if (error.code !== 'ENOSPC') throw error;
    }
  }
}

(canMount ? test : test.skip)(
  'a full disk refuses new applications and harms no old ones, and all goes on once there is room',
  async () => {
    const folder = temporaryFolder();
    const muster = await launch({ MUSTER_DATA: folder, RATE_LIMIT_FACTOR: '1000' }, [
      ...IN_OWN_MOUNTS,
      MOUNT,
      folder,
      ...MUSTER,
      'start',
    ]);
    await muster.ready();
    const disk = (process.env.MUSTER_DATA = `/proc/${muster.process.pid}/root${folder}`);
    const ballast = path.join(disk, 'ballast');

    const { call, publishJob, screened } = await newCompany();
    const [job, resume] = [await publishJob(), await pdfOf()];
    const old = await screened(await apply(job, { resume }));
    const params = { id: old._id };
    async function expectUnharmed() {
      const { data } = await call('GET /applicants/:id', { params });
      expect([data.personalInfo, data.aiEvaluation]).toEqual([old.personalInfo, old.aiEvaluation]);
      const file = await fetch(data.resume.url);
      expect(Buffer.from(await file.arrayBuffer())).toEqual(Buffer.from(await resume.arrayBuffer()));
    }

    const expectRefusal = () =>
      expect(apply(job)).rejects.toMatchObject({ status: 507, code: 'STORAGE_FULL' });
    fill(ballast, 100 * MEGABYTE);
    await expectRefusal();
    await expectUnharmed();

    // Something else takes the reserve too. MongoDB has room set aside, and goes on until its next checkpoint.
    fill(ballast, 0);
    for (let number = 1; number <= 20; number++)
      await call('PUT /jobs/:id', { params: { id: job._id }, body: { title: `Nurse ${number}` } });
    await eventually(() => expect(muster.stderr).toContain('Publishing events failed'));
    await withDatabase('admin', (db) => db.command({ fsync: 1 })).catch(() => undefined);
    await eventually(() => expect(muster.stderr).toContain('Restarting mongodb'));
    await expectRefusal();

    rmSync(ballast);
    await untilHealthy();
    await expectUnharmed();
    const { personalInfo } = await screened(await eventually(() => apply(job)));
    await mailTo(personalInfo.email, /^Application received/);
    await eventually(async () =>
      expect((await call('GET /applicants')).data.map(({ position }) => position.title)).toEqual([
        'Nurse 20',
        'Nurse 20',
      ]),
    );
  },
  300_000,
);
