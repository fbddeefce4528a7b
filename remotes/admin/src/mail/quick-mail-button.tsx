import { MAILING_LIMITS } from '@brushwork/contracts/mailings';
import { Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { longText, text } from '../kit/form/fields';
import { FormButton } from '../kit/form/form-dialog';
import { useManagedPromotion } from '../kit/managed-promotion';
import { usePlace } from '../kit/place';
import { api } from './api';

interface QuickMailButtonProps {
  /** `friend` is a participant. */
  type: 'friend' | 'team';
  /** Without it, the mail is to all of them in the chosen place. */
  to?: { id: number; name: string };
}

export function QuickMailButton({ type, to }: QuickMailButtonProps): ReactElement {
  const promotion = useManagedPromotion();
  const place = usePlace();
  const everybody = `all ${type === 'team' ? 'teams' : 'participants'}`;
  return (
    <FormButton
      label={to ? 'Email' : `Email ${everybody}`}
      about={to?.name}
      icon={!to && <Mail />}
      title={`Email ${to?.name ?? everybody}${!to && place.location ? ' in this location' : ''}`}
      record={{ subject: '', message: '' }}
      fields={[
        {
          name: 'subject',
          label: 'Subject',
          hint: 'Left empty, it says that the message is from you.',
          control: text({ maxLength: MAILING_LIMITS.subjectLength }),
        },
        {
          name: 'message',
          label: 'Message',
          required: true,
          control: longText({ rows: 7, maxLength: MAILING_LIMITS.messageLength }),
        },
      ]}
      validate={({ message }) => ({
        message: message.trim() ? undefined : 'Please include a message.',
      })}
      save={({ subject, message }) =>
        api('POST /api/send_mail', {
          body: {
            ...(to ? {} : place),
            promotion_id: promotion.id,
            email_type: type,
            recipient_id: to?.id ?? 'all',
            subject,
            message,
          },
        })
      }
      saveLabel="Send"
      success="Email sent successfully."
      failure="Email failed to send."
    />
  );
}
