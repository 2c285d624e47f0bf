import type { StoredFile } from '@muster/contracts';
import { apiUrl, apiUrlInPages, Signer } from '@muster/server/runtime';
import { MINUTE_MS } from '@muster/time';
import { Injectable } from '@nestjs/common';

const WINDOW_MS = 15 * MINUTE_MS;

export const imageAddress = (key: string | null | undefined): string | null =>
  key ? `${apiUrlInPages()}/${key}` : null;

/** Addresses that a browser can open without a header. */
@Injectable()
export class DownloadLinks {
  constructor(private readonly signer: Signer) {}

  /** The address stays the same within each window, so that a refreshed page does not load the file again. */
  to({ key, name, contentType }: StoredFile): string {
    const expiresAt = (Math.floor(Date.now() / WINDOW_MS) + 2) * WINDOW_MS;
    return `${apiUrl()}/files/${this.signer.sign('download', { key, name, contentType }, expiresAt)}`;
  }
}
