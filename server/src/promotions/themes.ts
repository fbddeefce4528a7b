import { THEMES, type Theme, type ThemeName } from '@brushwork/contracts/themes';

export function themeOf(promotion: { theme: ThemeName }): Theme {
  return THEMES[promotion.theme];
}
