export { asAttachment } from './attachments';
export { DownloadLinks, imageAddress } from './download-links';
export { FileStore, type NewFile } from './file-store';
export { entryAddress, RELEASES_PATH, RemoteReleases } from './remote-releases';
export { spool, type Spool } from './spool';
