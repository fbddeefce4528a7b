import type { Promotion } from '@brushwork/contracts/api/promotions';
import type { MailChoice } from '@brushwork/contracts/subscriptions';

export interface TopicText {
  label: string;
  hint: string;
  /** Whether the promotion has the feature that sends it. */
  isOffered: boolean;
}

export function topicsOf(promotion: Promotion): Record<MailChoice, TopicText> {
  const { flags, friend_label, wall_label } = promotion;
  return {
    email_daily: {
      label: 'Daily tips',
      hint: 'One each morning of the program, at 7:00 in your time zone.',
      isOffered: true,
    },
    email_reminders: {
      label: 'Evaluation reminders',
      hint: 'One when an evaluation opens.',
      isOffered: true,
    },
    email_friend_requests: {
      label: `${friend_label} requests`,
      hint: 'When someone would like to connect.',
      isOffered: flags.is_buddy_feature_displayed,
    },
    email_wall_posts: {
      label: `${wall_label} posts`,
      hint: 'When someone responds to your post, or tags you.',
      isOffered: flags.is_wall_enabled,
    },
    email_team: {
      label: 'Team news',
      hint: 'Invitations, requests and changes to your team.',
      isOffered: flags.is_teams_enabled,
    },
    email_gallery: {
      label: 'Gallery comments and gifts',
      hint: 'When someone comments on your art, or gives you the bonus from theirs.',
      isOffered: true,
    },
  };
}
