import { type CategoryKey, EDITABLE_CATEGORIES } from '@brushwork/contracts/content-categories';
import { Link } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { Note, Panel, Screen } from '../kit/screen';
import styles from './content.module.css';

const SECTION_OF: Record<CategoryKey, string> = {
  countdown: 'Joining',
  welcome: 'Joining',
  registration: 'Joining',
  eligibility: 'Joining',
  prestart: 'Joining',
  logging: 'Taking part',
  unavailable_how_it_works: 'Taking part',
  popup_tooltips: 'Taking part',
  activity_categories: 'Taking part',
  thrive: 'Taking part',
  tips: 'Reading and help',
  learn: 'Reading and help',
  resources: 'Reading and help',
  faqs: 'Reading and help',
  instruction_pages: 'Reading and help',
  privacy: 'Legal',
  terms: 'Legal',
  opt_in_participation: 'Legal',
  emails: 'Mail and notices',
  mobile_overlay: 'Mail and notices',
  '404': 'Mail and notices',
};
const SECTIONS = ['Joining', 'Taking part', 'Reading and help', 'Legal', 'Mail and notices'];
const sectionOf = new Map(Object.entries(SECTION_OF));

export function CategoriesScreen(): ReactElement {
  return (
    <Screen
      title="Pages and text"
      lead="What participants read. A promotion starts with the default wording, and keeps its own copy of whatever you change."
    >
      {SECTIONS.map((section) => (
        <Panel key={section} title={section}>
          <ul className={styles.categories}>
            {Object.entries(EDITABLE_CATEGORIES)
              .filter(([key]) => sectionOf.get(key) === section)
              .map(([key, { name, where }]) => (
                <li key={key}>
                  <Link to={key}>{name}</Link>
                  <Note>{where}</Note>
                </li>
              ))}
          </ul>
        </Panel>
      ))}
    </Screen>
  );
}
