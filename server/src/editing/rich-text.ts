import { sanitise } from '../content/html';
import { invalid } from '../platform/errors';
import { adoptImage } from './site-images';

const MAX_IMAGES = 50;
const STORED_IMAGE = /<img [^>]*?src="\/api\/files\/([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})"/g;

/** An editor's HTML as it is stored: sanitised, with the images in it made visible to readers. */
export async function acceptRichText(userId: number, html: string, field: string): Promise<string> {
  const clean = sanitise(html);
  const fileIds = new Set(Array.from(clean.matchAll(STORED_IMAGE), ([, id]) => id));
  if (fileIds.size > MAX_IMAGES) throw invalid(`Use ${MAX_IMAGES} images or fewer.`, field);
  for (const id of fileIds) await adoptImage(userId, id, field);
  return clean;
}
