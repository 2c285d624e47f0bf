import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import type { ArchivePart } from '@muster/contracts';
import ZipStream from 'zip-stream';

type Chunks = AsyncIterable<Uint8Array | string> | Iterable<string>;

/** A ZIP of any size, written as fast as it is read. */
export class ZipWriter {
  private readonly zip = new ZipStream({ level: 3 });

  /** A failure breaks the stream off, so that half a ZIP never passes for a whole one. */
  static stream(fill: (writer: ZipWriter) => Promise<void>): Readable {
    const writer = new ZipWriter();
    fill(writer).then(
      () => writer.zip.finalize(),
      (error: Error) => writer.zip.destroy(error),
    );
    return writer.zip as unknown as Readable;
  }

  /** `store` is for content that is compressed already. */
  async add(path: string, chunks: Chunks, { store = false } = {}): Promise<ArchivePart> {
    const { zip } = this;
    const hash = createHash('sha256');
    let size = 0;
    async function* measured(): AsyncGenerator<Uint8Array | string> {
      for await (const chunk of chunks) {
        hash.update(chunk);
        size += Buffer.byteLength(chunk);
        yield chunk;
      }
    }

    const source = Readable.from(measured(), { objectMode: false });
    const abandon = (): void => void source.destroy(new Error('The download was broken off'));
    zip.once('close', abandon);
    await new Promise((resolve, reject) => {
      source.once('error', reject);
      if (zip.destroyed) abandon();
      else zip.entry(source, { name: path, store }, (error) => (error ? reject(error) : resolve(undefined)));
    }).finally(() => zip.off('close', abandon));
    return { path, size, sha256: hash.digest('hex') };
  }
}
