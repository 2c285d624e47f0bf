import { createHmac } from 'node:crypto';
import { PASSWORD } from './hiring';

/** What an authenticator app shows, written from RFC 6238 apart from the server's library. */
export function appCode(secret: string, halfMinutesAhead = 0, now = Date.now()) {
  const bits = [...secret.replaceAll(' ', '')]
    .map((letter) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(letter).toString(2).padStart(5, '0'))
    .join('');
  const key = Buffer.from((bits.match(/.{8}/g) ?? []).map((byte) => parseInt(byte, 2)));
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(now / 30_000) + halfMinutesAhead));
  const mac = createHmac('sha1', key).update(counter).digest();
  return String((mac.readUInt32BE(mac[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

/** This spends the present code. `next` is the one that follows, which is good for at least a minute. */
export async function enrol({ call }) {
  const { secret } = (await call('POST /auth/two-step/setup', { body: { password: PASSWORD } })).data;
  const spent = appCode(secret);
  const { recoveryCodes } = (await call('POST /auth/two-step/confirm', { body: { code: spent } })).data;
  return { secret, spent, next: appCode(secret, 1), recoveryCodes };
}
