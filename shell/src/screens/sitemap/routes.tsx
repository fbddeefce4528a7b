import { Link, type RouteObject, usePageTitle } from '@brushwork/shared/platform';
import { Card, Page } from '@brushwork/shared/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useMenus } from '../../layout/use-menus';
import styles from './sitemap.module.css';

/** Drawn from the menus, so a remote's new screen appears here by itself. */
function SitemapScreen(): ReactElement {
  usePageTitle('Site Map');
  const { main, more, settings, footer } = useMenus();
  const groups = Object.entries({
    'Main pages': main,
    'More to explore': more,
    Settings: settings,
    'Help and legal': footer.filter(({ path }) => path !== '/sitemap'),
  }).filter(([, items]) => items.length > 0);

  return (
    <Page title="Site Map" lead="Every place that you can go from here.">
      <div className={styles.groups}>
        {groups.map(([title, items]) => (
          <Card key={title} as="section" className={styles.group}>
            <h2>{title}</h2>
            <ul className={styles.links}>
              {items.map((item) => (
                <li key={item.path}>
                  <Link to={item.path}>
                    {item.label}
                    <ChevronRight size={16} />
                  </Link>
                </li>
              ))}
            </ul>
          </Card>
        ))}
      </div>
    </Page>
  );
}

export const routes: RouteObject[] = [{ index: true, Component: SitemapScreen }];
