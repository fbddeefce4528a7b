import type { MailTemplate } from '@brushwork/contracts/mailings';
import type { StarterContent } from './install-content';

export const STARTER_MAIL: readonly (StarterContent & { key: MailTemplate })[] = [
  {
    key: 'roster_invitation',
    title: 'You are invited to {{program_name}}',
    content:
      '<p>{{organization_name}} is running {{program_name}} from {{starts_on}} to {{ends_on}}, and there is a place for you.</p><p>Each day you do one or two small things for yourself, such as a short walk or a thank-you note, and log them. Every log paints in more of a picture that you chose. It takes about a minute a day, and taking part is up to you.</p>',
  },
  {
    key: 'welcome_main',
    title: 'Welcome to {{program_name}}',
    content:
      '<p>You have joined, {{first_name}}. The program runs from {{starts_on}} to {{ends_on}}, and asks for about a minute a day. Each small thing you do for yourself paints in more of your picture.</p>',
  },
  {
    key: 'evaluation',
    title: 'Your {{program_name}} evaluation is ready',
    content:
      '<p>Hello {{first_name}},</p><p>An evaluation is waiting for you. Your answers help {{organization_name}} to see what is working, and the form says who will see them.</p>',
  },
];
