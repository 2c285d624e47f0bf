import type { Device, SignedInDevice } from '@muster/contracts';
import { Nested, unscopedCollection } from '@muster/server/database';
import Bowser from 'bowser';

export interface SessionRecord {
  _id: string;
  userId: string;
  /** Of the secret in the cookie, which changes at each renewal. */
  secretDigest: string;
  /** The latest last. */
  replacedDigests: string[];
  device: Device;
  /** Of the identity provider that vouched for it, if one did. */
  connectionId?: string;
  createdAt: Date;
  renewedAt: Date;
  expiresAt: Date;
}

export const sessionCollection = unscopedCollection<SessionRecord>('sessions', {
  fields: {
    userId: String,
    secretDigest: String,
    replacedDigests: [String],
    device: Nested,
    connectionId: String,
    createdAt: Date,
    renewedAt: Date,
    expiresAt: Date,
  },
  indexes: [[{ userId: 1 }], [{ expiresAt: 1 }, { expireAfterSeconds: 0 }]],
});

export function presentDevice(
  { _id, device, createdAt, renewedAt }: SessionRecord,
  currentId: string,
): SignedInDevice {
  const parser = Bowser.getParser(device.userAgent || ' ');
  return {
    _id,
    browser: parser.getBrowserName(),
    system: parser.getOSName(),
    address: device.address,
    signedInAt: createdAt.toISOString(),
    lastSeenAt: renewedAt.toISOString(),
    current: _id === currentId,
  };
}
