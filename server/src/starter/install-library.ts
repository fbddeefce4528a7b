import { db } from '../platform/database/database';
import { recipes } from '../recipes/tables';
import { STARTER_ARTICLES } from './articles';
import { STARTER_FAQS, STARTER_INSTRUCTION_PAGES } from './help';
import { installImage } from './images';
import { installContent } from './install-content';
import { STARTER_RECIPES } from './recipes';
import { STARTER_TIPS } from './tips';

export function installTips(): Promise<void> {
  return installContent(
    'tips',
    STARTER_TIPS.map(({ category, emailSubject, ...tip }) => ({
      ...tip,
      group: category,
      email_subject: emailSubject,
      image: `tips/${tip.key}`,
    })),
  );
}

export async function installRecipes(): Promise<void> {
  const rows: (typeof recipes.$inferInsert)[] = [];
  for (const recipe of STARTER_RECIPES) {
    rows.push({
      ...recipe,
      health_categories: recipe.healthCategories,
      active_time: recipe.activeMinutes,
      total_time: recipe.totalMinutes,
      image_file_id: await installImage(`recipes/${recipe.key}`),
    });
  }
  await db().insert(recipes).values(rows);
}

export async function installArticles(): Promise<void> {
  for (const category of ['learn', 'resources']) {
    const articles = STARTER_ARTICLES.filter((article) => article.category === category);
    await installContent(
      category,
      articles.map((article) => ({ ...article, image: `articles/${article.key}` })),
    );
  }
}

export async function installHelp(): Promise<void> {
  await installContent('faqs', STARTER_FAQS);
  await installContent('instruction_pages', STARTER_INSTRUCTION_PAGES);
}
