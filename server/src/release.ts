import packageFile from '../../package.json';

export const RELEASE: string = packageFile.version;
