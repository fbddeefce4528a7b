import { clearCaches } from '../platform/cache';
import { once } from '../platform/once';
import type { ReportProgress } from '../start-server';
import { installBehaviors } from './behaviors';
import { installAccounts } from './install-accounts';
import { installBadges, installLevels } from './install-achievements';
import { installActivities } from './install-activities';
import { installArtSupplies } from './install-art-supplies';
import { installDefaultPromotion } from './install-default-promotion';
import { installArticles, installHelp, installRecipes, installTips } from './install-library';
import { installDeviceStep } from './journey/device-step';
import { installEvaluations } from './journey/evaluations';
import { installSurvey } from './journey/survey';
import { installJourneyText } from './journey/text';
import { installReports } from './reports';
import { installShellText } from './shell-text';
import { installEligibilityText } from './shell-text/eligibility';
import { installThriveReadings } from './thrive-readings';

/**
 * Each part is installed once in a site's life, so that an editor's changes are never overwritten.
 * New starter content is a new part, which existing sites take in at their next start. A part's
 * name is stored, and must not change.
 */
const PARTS: Record<string, () => Promise<void>> = {
  'default promotion': installDefaultPromotion,
  activities: installActivities,
  'art supplies': installArtSupplies,
  accounts: installAccounts,
  badges: installBadges,
  levels: installLevels,
  tips: installTips,
  recipes: installRecipes,
  articles: installArticles,
  help: installHelp,
  survey: installSurvey,
  evaluations: installEvaluations,
  'journey text': installJourneyText,
  'shell text': installShellText,
  behaviors: installBehaviors,
  'thrive readings': installThriveReadings,
  'eligibility text': installEligibilityText,
  reports: installReports,
  'device step': installDeviceStep,
};

export async function installStarterSet(report: ReportProgress): Promise<void> {
  for (const [name, install] of Object.entries(PARTS)) {
    await once(`starter:${name}`, async () => {
      report(`Installing the starter set: ${name}`);
      await install();
      clearCaches();
    });
  }
}
