import { THEMES, type ThemeName } from '@brushwork/contracts/themes';
import { formatDay } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { encode } from 'uqr';
import styles from './poster.module.css';

/** The blank margin that scanners need, in modules. */
const QUIET_ZONE = 4;

function QrCode({ url }: { url: string }): ReactElement {
  const { data, size } = encode(url, { ecc: 'M', border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      className={styles.code}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={`QR code for ${url}`}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} shapeRendering="crispEdges" />
    </svg>
  );
}

export interface PosterProps {
  organization: string;
  programName: string;
  theme: ThemeName;
  weeks: number;
  /** These are left out while the guide does not know them yet. */
  startsOn?: string;
  url?: string;
  pictureUrl?: string;
  logoUrl?: string;
}

/** One sheet, sized by its own width so that a preview and a print look alike. */
export function Poster(props: PosterProps): ReactElement {
  const { organization, programName, theme, weeks, startsOn, url, pictureUrl, logoUrl } = props;
  return (
    <figure className={styles.sheet} aria-label="Poster" style={{ color: THEMES[theme].accent }}>
      <div className={styles.poster}>
        <div className={styles.host}>
          {logoUrl && <img src={logoUrl} alt="" />}
          <span>{organization} invites you to</span>
        </div>
        <p className={styles.name} data-long={programName.length > 18 || undefined}>
          {programName}
        </p>
        <div className={styles.picture}>{pictureUrl && <img src={pictureUrl} alt="" />}</div>
        <div className={styles.join}>
          <div>
            <p className={styles.promise}>A minute a day, for {weeks} weeks.</p>
            <p>Do small things that are good for you, and watch them become a painting.</p>
            {startsOn && <p>We begin on {formatDay(startsOn)}.</p>}
            <p className={styles.address}>
              Scan to join, or go to
              <br />
              {url ? new URL(url).host : '…'}
            </p>
          </div>
          {url ? <QrCode url={url} /> : <span className={styles.code} />}
        </div>
      </div>
    </figure>
  );
}
