export { DownloadLinks } from './download-links';
export { FileStore } from './file-store';
