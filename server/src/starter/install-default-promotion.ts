import { createOrganization, createPromotion, createReseller } from '../promotions/create';
import { installContent } from './install-content';

/** Nobody takes part in the default promotion, so its dates mean nothing. */
const UNUSED_START = '2000-01-03';

export async function installDefaultPromotion(): Promise<void> {
  const reseller_id = await createReseller('Brushwork');
  const organization = await createOrganization({ reseller_id, name: 'Brushwork' });
  await createPromotion({
    organization_id: organization.id,
    is_default: true,
    name: 'Default',
    subdomain: 'default',
    starts_on: UNUSED_START,
    weeks: 8,
  });

  await installContent('welcome', [
    {
      key: 'welcome',
      title: 'Small daily things add up to a painting',
      summary: 'Everyone at {{organization_name}} is invited: a minute a day, for {{weeks}} weeks.',
      content:
        '<p>Pick a picture, or use a photo of your own. Each time you do something that is good for you, such as a short walk, a slow breath or a thank-you, you earn {{points}} and more of it is painted in.</p>',
      image: 'welcome',
    },
  ]);
}
