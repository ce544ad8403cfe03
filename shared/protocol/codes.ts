/** Reasons travel as codes, which the client words. A code is its index in its list: only add. */

/** Why the channel ends a connection. */
export const BYE_CODES = [
  "wrongVersion",
  "wrongTerrain",
  "malformed",
  /** More messages a second than any player sends. */
  "flooding",
  /** No hello in time, or the client stopped acknowledging ticks. */
  "timedOut",
  /** The same character logged in somewhere else. */
  "replaced",
  /** Saved, and its lease released: join again, and the site picks the new channel or zone. */
  "moved",
  "shuttingDown",
  "full",
  /** The character could not be loaded just now. */
  "unavailable",
  "kicked",
  "banned",
  "maintenance",
] as const;
export type ByeCode = typeof BYE_CODES[number];

/** Why a request was refused, or something else worth a line. Some come with a name or number. */
export const NOTICE_CODES = [
  "tooFar",
  "noSight",
  "noTarget",
  "invalidTarget",
  "unreachable",
  "dead",
  "stunned",
  "busy",
  "inFight",
  "coolingDown",
  "noMana",
  /** With the level needed. */
  "levelTooLow",
  "bagFull",
  "notYours",
  "notHeld",
  "worn",
  "cannotUse",
  "alreadyFull",
  "badAmount",
  "notEnoughCoins",
  "missingMaterials",
  "notForSale",
  "cannotRefine",
  "riskNotAccepted",
  "depleted",
  "interrupted",
  /** The database is slow or away, so nothing of value can change hands. */
  "savingDelayed",
  "safeArea",
  "pvpOff",
  /** With the name, as are the next six. */
  "noSuchPlayer",
  "alreadyInParty",
  "inviteSent",
  "inviteDeclined",
  "joinedParty",
  "leftParty",
  "reported",
  "partyFull",
  "notInParty",
  "noInvite",
  "tooFast",
  "tooLong",
  "muted",
  "ignoreListFull",
  /** With the number of the goal, from 0. */
  "goalDone",
  /** With the mob's key as the name, as is the next. */
  "bossAppeared",
  "bossDefeated",
  /** With the seconds left. */
  "maintenanceSoon",
  "unstuck",
  "notYourself",
  /** With the name, as are the next eleven. */
  "offline",
  "alreadyFriends",
  "notFriends",
  "friendAdded",
  "friendOnline",
  "alreadyInGuild",
  "otherFaction",
  "notAMember",
  "joinedGuild",
  "leftGuild",
  "leadsParty",
  "leadsGuild",
  /** With the name of whoever did it, as is the next. */
  "removedFromParty",
  "removedFromGuild",
  /** With the limit as the number, as are the next two. */
  "friendsFull",
  "guildFull",
  "tooManyInvitations",
  "notInGuild",
  "rankTooLow",
  /** A party has no officers. */
  "noSuchRank",
  "badGuildName",
  "badGuildTag",
  "guildNameReserved",
  "guildNameTaken",
  "guildTagTaken",
  "noCharter",
  /** The database did not answer in time. */
  "realmUnavailable",
  /** Too many players are speaking to the whole realm. */
  "realmChatBusy",
  "notStaff",
  /** With the name, as are the next four. Their role is not below one's own. */
  "outranked",
  /** They have a longer ban or mute already. */
  "wouldShorten",
  "nameTaken",
  /** Staff have given the player this name. */
  "renamed",
  /** One's report about this player has been dealt with. */
  "reportClosed",
  "badName",
  "emptyText",
  "unmuted",
  "whileUnseen",
  "giftReceived",
  /** The bag has no room for it. */
  "giftWaits",
  /** With the name that the word filter refused. */
  "wordBlocked",
  /** The item can't change hands. */
  "bound",
  /** With the limit as the number, as are the next three. */
  "tooManyStacks",
  "tooManyOrders",
  "badPrice",
  "noteTooLong",
  /** Too much waits for room in the bag. */
  "parcelsWaiting",
  /** With the name, as are the next five. The first has the level needed too. */
  "partnerTooLow",
  "tradeRequested",
  "tradeDeclined",
  "alreadyTrading",
  "letterSent",
  "mailboxFull",
  "notTrading",
  "offerChanged",
  "notLocked",
  "nothingOffered",
  "noSuchLetter",
  "letterEmpty",
  /** The order would trade with one of the player's own. */
  "ownOrder",
  "noSuchOrder",
  "bankFull",
  "notInBank",
  /** With the worth in coins that may still be taken today. */
  "overDailyLimit",
  "notOffered",
  "notTaken",
  /** With the limit as the number. */
  "journalFull",
  /** A quest wants the item used somewhere else. */
  "wrongPlace",
  "questItem",
  "openedToday",
  /** With the highest tier that is open as the number. */
  "tierLocked",
  "onExpedition",
  "noExpedition",
  "expeditionBegun",
  "noIsletFree",
  "noLives",
  "otherChannel",
  "partnerFallen",
] as const;
export type NoticeCode = typeof NOTICE_CODES[number];

/** Players can't speak in `system`: it carries operators' broadcasts. */
export const CHAT_SCOPES = [
  "nearby",
  "channel",
  "party",
  "whisper",
  "system",
  "guild",
  "realm",
] as const;
export type ChatScope = typeof CHAT_SCOPES[number];
