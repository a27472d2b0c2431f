export const THEME_NAMES = ["color", "ascii", "emoji"] as const;
export const COACHES = ["off", "obvious", "full"] as const;

export type ThemeName = (typeof THEME_NAMES)[number];
export type Coach = (typeof COACHES)[number];

export interface Settings {
  readonly theme: ThemeName;
  readonly coach: Coach;
  readonly mouse: boolean;
}

export const DEFAULT_SETTINGS: Settings = { theme: "color", coach: "obvious", mouse: true };

/** The choice `by` places further round a list. */
export const cycled = <T>(choices: readonly T[], current: T, by = 1): T =>
  choices[(choices.indexOf(current) + by + choices.length) % choices.length];
