/**
 * Draws the starter content's pictures into `server/content`.
 *
 *   npx tsx server/tools/illustrations/generate.ts                  everything
 *   npx tsx server/tools/illustrations/generate.ts tips shakshuka   some folders or keys
 */
import { mkdir, writeFile } from 'node:fs/promises';
import { STARTER_ACTIVITY_CATEGORIES } from '../../src/starter/activities';
import { STARTER_ARTICLES } from '../../src/starter/articles';
import { STARTER_RECIPES } from '../../src/starter/recipes';
import { STARTER_TIPS } from '../../src/starter/tips';
import { PALETTES, type Palette } from './colours';
import { BREAKFAST_DISHES } from './dishes/breakfasts';
import { DINNER_DISHES } from './dishes/dinners';
import { drawDish } from './dishes/dish';
import { LUNCH_DISHES } from './dishes/lunches';
import { SNACK_DISHES } from './dishes/snacks';
import { print } from './print';
import { seededRandom } from './random';
import { ACTIVITY_SCENES } from './scenes/activities';
import { ARTICLE_SCENES } from './scenes/articles';
import { EARLY_TIP_SCENES } from './scenes/early-tips';
import { LATER_TIP_SCENES } from './scenes/later-tips';
import { drawScene, type Scene } from './scenes/scene';
import type { Art } from './shapes';

interface Picture {
  folder: string;
  key: string;
  draw: () => Art;
}

const CONTENT = new URL('../../content/', import.meta.url);
const TIP_SCENES = { ...EARLY_TIP_SCENES, ...LATER_TIP_SCENES };
const DISHES = { ...BREAKFAST_DISHES, ...LUNCH_DISHES, ...DINNER_DISHES, ...SNACK_DISHES };
const ARTICLE_PALETTES = { learn: PALETTES.optimism, resources: PALETTES.mindfulness };

function find<T>(table: Record<string, T>, key: string): T {
  const found = table[key];
  if (!found) throw new Error(`Nothing is described for "${key}".`);
  return found;
}

function scenePicture(
  folder: string,
  scenes: Record<string, Scene>,
  key: string,
  palette: Palette,
): Picture {
  return { folder, key, draw: () => drawScene(find(scenes, key), palette, seededRandom(key)) };
}

const pictures: Picture[] = [
  ...STARTER_ACTIVITY_CATEGORIES.flatMap((category) =>
    category.activities.map(({ key }) =>
      scenePicture('activities', ACTIVITY_SCENES, key, find(PALETTES, category.key)),
    ),
  ),
  ...STARTER_TIPS.map(({ key, category }) =>
    scenePicture('tips', TIP_SCENES, key, PALETTES[category]),
  ),
  ...STARTER_ARTICLES.map(({ key, category }) =>
    scenePicture('articles', ARTICLE_SCENES, key, ARTICLE_PALETTES[category]),
  ),
  ...STARTER_RECIPES.map(({ key }) => ({
    folder: 'recipes',
    key,
    draw: () => drawDish(find(DISHES, key), seededRandom(key)),
  })),
];

const wanted = process.argv.slice(2);
const chosen = pictures.filter(
  ({ folder, key }) => wanted.length === 0 || wanted.includes(folder) || wanted.includes(key),
);
if (chosen.length === 0) throw new Error(`No folder or picture is called ${wanted.join(' or ')}.`);

for (const { folder, key, draw } of chosen) {
  await mkdir(new URL(folder, CONTENT), { recursive: true });
  await writeFile(new URL(`${folder}/${key}.webp`, CONTENT), await print(draw()));
}
console.log(`Drew ${chosen.length} pictures.`);
