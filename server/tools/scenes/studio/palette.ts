// Ramps that several scenes share, each from shadow to light.
export const DAY_CLOUD = '#7f9cc6 #a9b8d8 #e6dfe2 #fff6e6 #fffdf4';
export const EVENING_CLOUD = '#5f5a96 #9673a4 #e8929a #ffc59a #ffefc4';
export const SUMMER_LEAVES = '#10302f #1f5238 #4c8438 #9dba45 #e6e47c';
export const AUTUMN_LEAVES = '#5a2423 #a8431f #e5821f #f7bb38 #ffe88a';
export const NEEDLES = '#0b2029 #153c3a #2f6344 #7a9a48 #cfcf6e';
export const MEADOW = '#173f36 #35693a #74a03c #bcc84e #f0e585';
export const WHEAT = '#5e4426 #a8702a #dda53a #f5d060 #fff0a6';
export const BARK = '#201820 #43302c #85603e #d3a565';
export const STONE = '#232842 #4c4c68 #8f7f80 #e6c7a0';
export const TRACK = '#7a5a58 #bd9068 #ecc98e #fdeec0';
export const SNOW = '#6478b8 #93a5d8 #e3d6e4 #fff0dc #fffcf2';
export const WHITEWASH = '#8482a6 #cfc0bc #fff0d2 #fffaea';
export const TERRACOTTA = '#6c2c2e #b84c30 #ec8a4c';
export const RED_PAINT = '#4e1a2a #b02f2c #ee6a42';
export const SAILCLOTH = '#a9a4c4 #f3e2d2 #fffaf0';
