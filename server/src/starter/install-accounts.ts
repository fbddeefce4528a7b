import { db } from '../platform/database/database';
import { profileImages } from '../profiles/tables';
import { defaultPromotion } from '../promotions/queries';
import { installImage } from './images';
import { installContent } from './install-content';
import { STARTER_MAIL } from './mail';
import { STARTER_PROFILE_IMAGES } from './profile-images';

async function installProfileImages(): Promise<void> {
  const { id: promotion_id } = await defaultPromotion();
  for (const [index, { name, picture }] of STARTER_PROFILE_IMAGES.entries()) {
    const file_id = await installImage(`profiles/${picture}`);
    await db()
      .insert(profileImages)
      .values({ promotion_id, name, file_id, sequence: index + 1 });
  }
}

/** The words that people meet on their way in, and pictures for their profiles. */
export async function installAccounts(): Promise<void> {
  await installContent('countdown', [
    {
      key: 'countdown',
      title: '{{program_name}} is on its way',
      summary: 'Everyone at {{organization_name}} is invited. It starts on {{starts_on}}.',
      image: 'welcome',
    },
  ]);
  await installContent('registration', [
    {
      key: 'registration',
      title: 'Join {{program_name}}',
      summary: 'It takes about two minutes.',
    },
  ]);
  await installContent('emails', STARTER_MAIL);
  await installProfileImages();
}
