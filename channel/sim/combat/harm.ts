/** What a skill or a mob's ability does to each enemy that it reaches. */
export interface Harm {
  readonly power?: number;
  readonly slowSeconds?: number;
  readonly stunSeconds?: number;
  readonly tauntSeconds?: number;
  readonly interrupt?: boolean;
}

export function isHarmful(harm: Harm): boolean {
  const { power, slowSeconds, stunSeconds, tauntSeconds, interrupt } = harm;
  return Boolean(power || slowSeconds || stunSeconds || tauntSeconds || interrupt);
}
