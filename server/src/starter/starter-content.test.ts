import { readdir, readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { STARTER_ACTIVITY_CATEGORIES } from './activities';
import { STARTER_ARTICLES } from './articles';
import { STARTER_FAQS, STARTER_INSTRUCTION_PAGES } from './help';
import { STARTER_RECIPES } from './recipes';
import { STARTER_TIPS } from './tips';

const activities = STARTER_ACTIVITY_CATEGORIES.flatMap((category) => category.activities);
const illustrated = {
  activities,
  tips: STARTER_TIPS,
  recipes: STARTER_RECIPES,
  articles: STARTER_ARTICLES,
};
const everything = { ...illustrated, faqs: STARTER_FAQS, pages: STARTER_INSTRUCTION_PAGES };

const MEAT =
  /\b(chicken|turkey|beef|steak|pork|lamb|bacon|fish|salmon|tuna|prawns?|oyster|anchov\w+)\b/i;
const DAIRY =
  /\b((?<!soya |coconut )milk|(?<!peanut )butter|yoghurt|cream|cheese|feta|cheddar|parmesan)\b/i;
const RENNET = /^(?!.*vegetarian).*\b(cheese|feta|cheddar|parmesan)\b/i;
const EGG_OR_HONEY = /\b(eggs?|honey)\b/i;
// Includes what often hides wheat or barley, unless the line asks for a gluten-free kind.
const GLUTEN =
  /^(?!.*(gluten-free|100% corn)).*\b(flour|bread\w*|pasta|spaghetti|soba|bulgur|couscous|oats|tortillas|soy sauce|tamari|miso|gochujang|stock|fish sauce|oyster sauce|curry)\b/i;
const RULED_OUT = {
  Vegetarian: [MEAT, RENNET],
  Vegan: [MEAT, DAIRY, EGG_OR_HONEY],
  'Gluten-free': [GLUTEN],
  'Dairy-free': [DAIRY],
};

describe('starter content', () => {
  it('fills an eight-week program', () => {
    expect(STARTER_ACTIVITY_CATEGORIES.map((category) => category.activities.length)).toEqual([
      8, 8, 8, 8, 8,
    ]);
    expect(STARTER_TIPS).toHaveLength(56);
    expect(STARTER_RECIPES).toHaveLength(60);
    expect(STARTER_ARTICLES).toHaveLength(6);
  });

  it.each(Object.entries(everything))('gives %s unique dash-case keys', (_, items) => {
    const keys = items.map(({ key }) => key);
    expect(new Set(keys).size).toBe(keys.length);
    expect(keys.filter((key) => !/^[a-z]+(-[a-z]+)*$/.test(key))).toEqual([]);
  });

  it.each(Object.entries(illustrated))(
    'has one small picture for each of the %s',
    async (name, items) => {
      const folder = new URL(`../../content/${name}/`, import.meta.url);
      const files = items.map(({ key }) => `${key}.webp`);
      expect((await readdir(folder)).sort()).toEqual(files.sort());
      for (const file of files) {
        const bytes = await readFile(new URL(file, folder));
        expect(bytes.length, file).toBeLessThanOrEqual(30_000);
        expect(await sharp(bytes).metadata(), file).toMatchObject({
          format: 'webp',
          width: 800,
          height: 600,
        });
      }
    },
  );

  it('gives each quiz three or four different answers, one of them right', () => {
    for (const { key, answers, correctIndex } of activities) {
      expect([3, 4], key).toContain(new Set(answers).size);
      expect(answers[correctIndex], key).toBeDefined();
    }
  });

  it('gives no right answer away by its position or its length', () => {
    const longest = activities.filter(({ answers, correctIndex }) =>
      answers.every((answer) => answer.length <= answers[correctIndex].length),
    );
    expect(longest.length).toBeLessThan(activities.length / 3);
    for (const position of [0, 1, 2, 3]) {
      expect(
        activities.filter(({ correctIndex }) => correctIndex === position).length,
      ).toBeLessThan(activities.length / 3);
    }
  });

  it('labels a recipe with exactly the diets that its ingredients suit', () => {
    for (const { key, ingredients, healthCategories } of STARTER_RECIPES) {
      const suited = Object.entries(RULED_OUT)
        .filter(
          ([, patterns]) =>
            !ingredients.some((item) => patterns.some((pattern) => pattern.test(item))),
        )
        .map(([diet]) => diet);
      expect(healthCategories, key).toEqual(suited);
    }
  });

  it('gives every temperature in both scales', () => {
    const text = STARTER_RECIPES.flatMap(({ directions }) => directions).join(' ');
    for (const [found, celsius, fahrenheit] of text.matchAll(/(\d+)°C(?: \((\d+)°F\))?/g)) {
      expect(Math.abs(Number(celsius) * 1.8 + 32 - Number(fahrenheit)), found).toBeLessThan(10);
    }
  });
});
