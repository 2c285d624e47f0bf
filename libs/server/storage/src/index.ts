export { DownloadLinks, imageAddress } from './download-links';
export { FileStore, type NewFile } from './file-store';
