const FIGURE = new Intl.NumberFormat("en", { maximumSignificantDigits: 3, notation: "compact" });

/** Short enough to read from across a room. */
export function figure(value: number | null): string {
  if (value === null) return "–";
  return FIGURE.format(Math.abs(value) < 1 ? Math.round(value * 100) / 100 : value);
}

export function duration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  if (seconds < 120) return `${seconds} s`;
  if (seconds < 2 * 3600) return `${Math.floor(seconds / 60)} min`;
  if (seconds < 48 * 3600) return `${Math.floor(seconds / 3600)} h`;
  return `${Math.floor(seconds / 86400)} d`;
}

/** A custom property of the theme, for drawing on a canvas. */
export function themeValue(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
