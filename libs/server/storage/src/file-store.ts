import { createHash, randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import {
  CreateBucketCommand,
  DeleteObjectCommand,
  GetObjectCommand,
  HeadBucketCommand,
  ListObjectsV2Command,
  NoSuchKey,
  NotFound,
  paginateListObjectsV2,
  PutObjectCommand,
  S3Client,
  type PutObjectCommandInput,
  type S3ClientConfig,
} from '@aws-sdk/client-s3';
import type { StoredFile } from '@muster/contracts';
import { log, parseSettings, Refusal, settingsSchema } from '@muster/server/runtime';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { keepReserve } from './disk-reserve';
import { spool, type Chunks, type LargeContent } from './spool';
import { whileAnswering } from './watching';

const PROBE_TIMEOUT_MS = 3000;

export interface NewFile extends Pick<StoredFile, 'name' | 'contentType'> {
  /** Anyone who knows its key may see an image; a resume needs a signed address. Scratch lasts for one request. */
  folder: 'resumes' | 'documents' | 'attachments' | 'archives' | 'imports' | 'exports' | 'images' | 'scratch';
  content: Buffer | LargeContent;
}

@Injectable()
export class FileStore implements OnApplicationShutdown {
  private readonly client: S3Client;
  /** With connections of its own, so that a probe never queues behind the transfers. */
  private readonly prober: S3Client;
  private readonly bucket: string;
  private readonly watchedDisk?: string;
  private probe?: Promise<boolean>;

  constructor() {
    // These alone, so that whoever releases a remote needs none of the other secrets.
    const { S3_URL, S3_REGION, WATCHED_DISK } = parseSettings(
      settingsSchema.pick({ S3_URL: true, S3_REGION: true, WATCHED_DISK: true }),
      process.env,
    );
    const { origin, username, password, pathname } = new URL(S3_URL);
    this.bucket = pathname.replaceAll('/', '');
    this.watchedDisk = WATCHED_DISK;
    // The SDK announces on every start that its later versions need a newer Node; ours is pinned.
    process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
    const config: S3ClientConfig = {
      // All explicit, so that the SDK never looks for them at a metadata address.
      endpoint: origin,
      region: S3_REGION,
      defaultsMode: 'standard',
      credentials: {
        accessKeyId: decodeURIComponent(username),
        secretAccessKey: decodeURIComponent(password),
      },
      forcePathStyle: true,
      maxAttempts: 2,
      requestHandler: { connectionTimeout: 2000, socketTimeout: 10_000 },
    };
    this.client = new S3Client(config);
    this.prober = new S3Client(config);
  }

  /** Makes the bucket if it is missing, and so shows that the server answers. */
  async ensureBucket(): Promise<void> {
    await this.watched((abortSignal) =>
      this.client.send(new HeadBucketCommand({ Bucket: this.bucket }), { abortSignal }),
    ).catch((error: unknown) => {
      if (!(error instanceof NotFound)) throw error;
      return this.client.send(new CreateBucketCommand({ Bucket: this.bucket }));
    });
  }

  async put({ folder, ...file }: NewFile): Promise<StoredFile> {
    const { content } = file;
    if (this.watchedDisk)
      await keepReserve(this.watchedDisk, 'open' in content ? content.size : content.length);
    return this.putAt(`${folder}/${randomUUID()}`, file);
  }

  /** For a file that is made piece by piece, and may be too large for memory. */
  async putChunks(file: Omit<NewFile, 'content'>, chunks: Chunks): Promise<StoredFile> {
    const content = await spool(chunks);
    return this.put({ ...file, content }).finally(() => content.close());
  }

  /** For a restore, which must keep the keys that records name, and for what is found by its key alone. */
  async putAt(key: string, { content, name, contentType }: Omit<NewFile, 'folder'>): Promise<StoredFile> {
    const { size, sha256 } =
      'open' in content
        ? content
        : { size: content.length, sha256: createHash('sha256').update(content).digest('hex') };
    const body = (): Partial<PutObjectCommandInput> =>
      'open' in content
        ? // Without a checksum the SDK would send one in a trailer, which not every S3 server reads.
          {
            Body: content.open(),
            ContentLength: size,
            ChecksumSHA256: Buffer.from(sha256, 'hex').toString('base64'),
          }
        : { Body: content };
    const upload = (): Promise<unknown> =>
      this.watched((abortSignal) =>
        this.client.send(
          new PutObjectCommand({ ...body(), Bucket: this.bucket, Key: key, ContentType: contentType }),
          { abortSignal },
        ),
      );
    await upload().catch((error: unknown) => {
      if (!(error instanceof Error && error.name === 'NoSuchBucket')) throw error;
      return this.ensureBucket().then(upload);
    });
    return { key, name, contentType, size, sha256 };
  }

  async open(
    key: string,
  ): Promise<{ stream: Readable; size: number | undefined; contentType: string | undefined }> {
    try {
      const { Body, ContentLength, ContentType } = await this.watched((abortSignal) =>
        this.client.send(new GetObjectCommand({ Bucket: this.bucket, Key: key }), { abortSignal }),
      );
      return { stream: Body as Readable, size: ContentLength, contentType: ContentType };
    } catch (error) {
      throw error instanceof NoSuchKey
        ? new Refusal('NOT_FOUND', { message: 'The file is no longer stored' })
        : error;
    }
  }

  async read(key: string): Promise<Buffer> {
    return buffer((await this.open(key)).stream);
  }

  async remove(key: string): Promise<void> {
    await this.watched((abortSignal) =>
      this.client.send(new DeleteObjectCommand({ Bucket: this.bucket, Key: key }), { abortSignal }),
    );
  }

  async *everyKey(prefix = ''): AsyncGenerator<string> {
    for await (const { Contents = [] } of paginateListObjectsV2(
      { client: this.client },
      { Bucket: this.bucket, Prefix: prefix },
    ))
      yield* Contents.flatMap(({ Key }) => Key ?? []);
  }

  async keysOlderThan(folder: NewFile['folder'], time: Date): Promise<string[]> {
    const { Contents = [] } = await this.client.send(
      new ListObjectsV2Command({ Bucket: this.bucket, Prefix: `${folder}/` }),
    );
    return Contents.flatMap(({ Key, LastModified }) =>
      Key && LastModified && LastModified < time ? [Key] : [],
    );
  }

  /** For a file that no record refers to. Failing leaves only waste behind, so it never throws. */
  async discard(key: string): Promise<void> {
    await this.remove(key).catch((error: unknown) =>
      log.warn({ err: error, key }, 'An unused file could not be deleted'),
    );
  }

  onApplicationShutdown(): void {
    this.client.destroy();
    this.prober.destroy();
  }

  private watched<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    return whileAnswering(() => this.isAnswering(), work);
  }

  /** All who wait share one probe. */
  private isAnswering(): Promise<boolean> {
    return (this.probe ??= this.askForAnswer().finally(() => (this.probe = undefined)));
  }

  /** Only silence counts: a refusal is an answer, and a transfer notices a closed connection by itself. */
  private async askForAnswer(): Promise<boolean> {
    const abortSignal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
    return this.prober.send(new HeadBucketCommand({ Bucket: this.bucket }), { abortSignal }).then(
      () => true,
      () => !abortSignal.aborted,
    );
  }
}
