import { BOOT_ELEMENT_ID, type BootData } from '@brushwork/contracts/boot';
import { WEB_MANIFEST_PATH } from '@brushwork/contracts/offline';
import type { BuildFile, NamedFile } from '@brushwork/contracts/remote';
import { escapeHtml } from '../content/html';

/** A built file at its full address. A dev server's files have an empty hash. */
export interface PageFile {
  url: string;
  integrity: string;
}

/** A file that the first screen will ask for once its code has run. */
export type EarlyFile = Pick<NamedFile, 'as'> & { url: string };

export function filesAt(base: string, files: readonly BuildFile[]): PageFile[] {
  return files.map(({ path, integrity }) => ({ url: base + path, integrity }));
}

interface PageParts {
  title: string;
  icon: string;
  /** Makes the site installable. */
  appIcon: string | undefined;
  isHighContrast: boolean;
  /** Scripts to run and styles to apply, in order. */
  initial: PageFile[];
  preload: PageFile[];
  early: EarlyFile[];
  boot: BootData;
}

/** Inside a script element, only `<` can end the text or change how it is parsed. */
function inertJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** A preload is used only if it repeats the hash and the CORS mode of the request that follows. */
function checked({ integrity }: PageFile): string {
  return integrity ? `integrity="${escapeHtml(integrity)}" crossorigin` : 'crossorigin';
}

function loadTag(file: PageFile): string {
  const url = escapeHtml(file.url);
  return file.url.endsWith('.css')
    ? `<link rel="stylesheet" href="${url}" ${checked(file)}>`
    : `<script defer src="${url}" ${checked(file)}></script>`;
}

function preloadTag(file: PageFile): string {
  const link = `<link rel="preload" href="${escapeHtml(file.url)}"`;
  // A stylesheet asks for its fonts without a hash.
  if (/\.woff2?$/.test(file.url)) return `${link} as="font" crossorigin>`;
  return `${link} as="${file.url.endsWith('.css') ? 'style' : 'script'}" ${checked(file)}>`;
}

/** Low in priority, because nothing can be shown until the code is there. */
function earlyTag({ url, as }: EarlyFile): string {
  const mode = as === 'fetch' ? ' crossorigin' : '';
  return `<link rel="preload" href="${escapeHtml(url)}" as="${as}" fetchpriority="low"${mode}>`;
}

function installTags(appIcon: string): string {
  return `<link rel="manifest" href="${WEB_MANIFEST_PATH}">
<link rel="apple-touch-icon" href="${escapeHtml(appIcon)}">`;
}

export function renderPage(parts: PageParts): string {
  const { title, icon, appIcon, isHighContrast, initial, preload, early, boot } = parts;
  const toPreload = preload.filter(({ url }) => !initial.some((file) => file.url === url));
  return `<!doctype html>
<html lang="en" data-contrast="${isHighContrast ? 'high' : 'normal'}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="${escapeHtml(icon)}">
${appIcon ? installTags(appIcon) : ''}
${[...initial.map(loadTag), ...toPreload.map(preloadTag), ...early.map(earlyTag)].join('\n')}
</head>
<body>
<div id="root"></div>
<noscript>${escapeHtml(title)} needs JavaScript.</noscript>
<script type="application/json" id="${BOOT_ELEMENT_ID}">${inertJson(boot)}</script>
</body>
</html>
`;
}
