/** Friends, parties and guilds: their limits, and who may do what. */

/** A character is in at most one group of each kind. */
export const GROUP_KINDS = ["party", "guild"] as const;
export type GroupKind = typeof GROUP_KINDS[number];

export const INVITATION_KINDS = [...GROUP_KINDS, "friend"] as const;
export type InvitationKind = typeof INVITATION_KINDS[number];

/** Lowest first. A party has no officers. */
export const RANKS = ["member", "officer", "leader"] as const;
export type Rank = typeof RANKS[number];

export const PARTY_SIZE = 5;
export const GUILD_SIZE = 100;
/** Counts a player's unanswered friend requests too. */
export const MAX_FRIENDS = 100;
export const MAX_IGNORED = 100;
/** One player's unanswered invitations to a party, and likewise to a guild. */
export const MAX_OPEN_INVITATIONS = 20;

const WEEK_SECONDS = 7 * 86_400;
export const INVITATION_SECONDS: Readonly<Record<InvitationKind, number>> = {
  party: 60,
  guild: WEEK_SECONDS,
  friend: WEEK_SECONDS,
};
/** A party keeps an offline member for this long. */
export const PARTY_OFFLINE_SECONDS = 300;

export const GUILD_FEE_COINS = 500;
/** In code points. */
export const GUILD_NAME_LENGTH = { min: 3, max: 24 } as const;
export const GUILD_TAG_LENGTH = { min: 2, max: 4 } as const;

export function mayInvite(kind: GroupKind, rank: Rank): boolean {
  return kind === "party" || rank !== "member";
}

export function mayRemove(rank: Rank, otherRank: Rank): boolean {
  return RANKS.indexOf(rank) > RANKS.indexOf(otherRank);
}

export function maySetRanks(rank: Rank): boolean {
  return rank === "leader";
}

export function maySetNotice(rank: Rank): boolean {
  return rank !== "member";
}
