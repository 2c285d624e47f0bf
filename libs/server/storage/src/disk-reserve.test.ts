import { tmpdir } from 'node:os';
import { expect, test } from '@jest/globals';
import { keepReserve } from './disk-reserve';

test('a file that the disk has no room for is refused, but not for a disk that cannot be seen', async () => {
  await expect(keepReserve(tmpdir(), Number.MAX_SAFE_INTEGER)).rejects.toMatchObject({
    code: 'STORAGE_FULL',
  });
  await expect(keepReserve(`${tmpdir()}/no/such/folder`, 1)).resolves.toBeUndefined();
});
