import {
  NAME_MAX_CHARACTERS,
  NAME_MIN_CHARACTERS,
  PASSWORD_MAX_CHARACTERS,
  PASSWORD_MIN_CHARACTERS,
} from "../../platform/accounts/mod.ts";
import { inMinutes, utcTime } from "./time.ts";

/** By the code of the refusal. */
const causes: Record<string, string> = {
  bad_request: "The form arrived damaged. Go back, reload the page and try again.",
  cross_site: "That form was sent from another site, so nothing was done.",
  other_account:
    "That page was for another account than the one now logged in here, so nothing was done.",
  not_found: "There is nothing but open sea at this address.",
  no_guild: "No guild has that tag. It may have been disbanded.",
  no_item: "No such item is traded on the market.",
  not_staff: "This page is for the realm's moderators.",
  not_owner: "Only an owner of the realm may see this page.",
  too_many_downloads: "You have downloaded your data many times. Try again in an hour.",
  wrong_method: "This address can't be opened that way.",
  too_slow: "The form took too long to arrive. Try again.",
  too_large: "That is more than any of our forms can hold.",
  busy: "A crowd is at the gate just now. Try again in a few seconds.",
  unavailable: "The realm can't be reached just now. Try again shortly.",
  internal: "Something broke on our side, and has been logged. Try again shortly.",
};

export const en = {
  nav: {
    skip: "Skip to content",
    channels: "Channels",
    leaderboard: "Leaderboard",
    guilds: "Guilds",
    market: "Market",
    account: "Account",
    staff: "Staff",
    login: "Log in",
    logout: "Log out",
    signup: "Sign up",
    play: "Play",
  },
  footer: "Ilha is free software. Anyone can host a realm of their own.",
  needsScript: "The game needs JavaScript. Allow it for this site, then reload the page.",
  landing: {
    title: "A voxel MMO in your browser",
    headline: "Adventure is one tab away",
    pitch:
      "Hunt, gather and forge your way across voxel islands, with everyone else who washed ashore.",
    picture: "A village of blocks by a turquoise sea",
    play: "Play now",
    playAs: (name: string): string => `Play as ${name}`,
    online: (count: number): string => `${count} playing now`,
    promises: ["Free", "No download", "Computer or phone"],
    byInvitation: "By invitation",
    maintenance: (seconds: number): string =>
      seconds > 0
        ? `The realm closes for maintenance ${inMinutes("en", seconds)}.`
        : "The realm is closed for maintenance. Come back soon.",
    featuresTitle: "Make your name",
    features: {
      hunt: {
        title: "Hunt together",
        story:
          "Take up blade, bow or staff. Everyone who joins a fight shares in it, and each island's boss is a match for a party of five.",
      },
      gather: {
        title: "Live off the land",
        story:
          "Fell the trees and break the ore that you find on the way. The farther you roam from the village, the fiercer the company.",
      },
      forge: {
        title: "Tempt the forge",
        story:
          "Craft your own gear, then refine it as far as +10. The odds are shown before every blow, and from +6 a miss can shatter it.",
      },
    },
    realm: "The realm right now",
  },
  zones: {
    title: "The islands, a ferry ride apart",
    lead: "Each has its own village, beasts, materials and boss.",
    levels: (lowest: number, highest: number): string => `Levels ${lowest}–${highest}`,
    forest: "Meadows, deep woods and a snowy summit. Something old has taken root in the hills.",
    desert: "Dunes, oases and red mesas, under the eye of a colossus that never sleeps.",
    ice: "Pines, glaciers and ill-tempered penguins, in a land whose king is winter.",
  },
  factions: {
    label: "Faction",
    title: "Choose your colours",
    lead:
      "The factions fight each other only outside the villages, and only when both players want to.",
    hint: "Both are equally strong. The choice is for good.",
    tide: {
      name: "Tide",
      story: "Sailors and pearl divers, as patient as the sea and as hard to turn back.",
      join: "Join the Tide",
    },
    ember: {
      name: "Ember",
      story: "Smiths and beacon keepers, first into every fight and last to leave the fire.",
      join: "Join the Ember",
    },
  },
  ranking: {
    lead: "The realm's most experienced adventurers.",
    name: "Name",
    island: "Island",
    level: "Level",
    experience: "Experience",
    online: "Playing now",
    empty: "Nobody has come ashore yet. The first place is yours to take.",
  },
  guilds: {
    lead: "The realm's guilds, newest first.",
    empty: "No guild has been founded yet. Yours could be the first.",
    older: "Older guilds",
    all: "All guilds",
    founded: "Founded",
    foundedOn: (day: string): string => `Founded on ${day}`,
    members: "Members",
    memberCount: (count: number): string => count === 1 ? "1 member" : `${count} members`,
    rank: "Rank",
    ranks: { leader: "Leader", officer: "Officer", member: "Member" },
  },
  fields: {
    name: "Name",
    nameHint:
      `What other players see: ${NAME_MIN_CHARACTERS} to ${NAME_MAX_CHARACTERS} letters or digits, no spaces.`,
    password: "Password",
    passwordHint: `${PASSWORD_MIN_CHARACTERS} characters or more.`,
    reveal: { show: "Show", hide: "Hide" },
  },
  signup: {
    title: "Come ashore",
    lead: "A name and a password are all it takes.",
    submit: "Create account and play",
    haveAccount: "Been here before?",
    closed: "Signup is closed",
    signedIn: (name: string): string =>
      `You are logged in as ${name}. To make another account, log out first.`,
  },
  login: {
    title: "Welcome back",
    lead: "Your character is where you left it.",
    noAccount: "New to the islands?",
    forgot: "Lost your password?",
    recover: "Use your recovery code",
    signedIn: "You are already logged in.",
    replaced: "You left the game because of a new login in this browser.",
    continueAs: (name: string): string => `Continue as ${name}`,
  },
  flashes: {
    passwordChanged: "Your password is changed, and every other device is signed out.",
    accountDeleted: "Your account is deleted. Fair winds.",
    signedOutEverywhere: "You are signed out on every device.",
    loginToPlay: "Log in to play.",
    loginForAccount: "Log in to see your account.",
    loginForStaff: "Log in to see the staff's pages.",
    done: "Done.",
    reportClosed: "The report is closed, and the reporter is told.",
    announced: "The announcement is sent.",
    gameEnded: "Your session ended, so you left the game. Log in to play on.",
    nothingDone: "Your session had ended, so nothing was done. Log in and try again.",
  },
  account: {
    changePassword: "Change password",
    current: "Current password",
    replacement: "New password",
    signOutEverywhere: "Sign out everywhere",
    signOutEverywhereLead: "Ends every session, this one too, and takes you out of the game.",
    download: "Download my data",
    downloadLead: "One file with all that this realm stores about your account.",
    delete: "Delete account",
    deleteLead: "Your character and all it owns are gone for good, and anyone may take the name.",
    confirm: "Your password, to confirm",
    deleteForGood: "Delete for good",
  },
  problems: {
    name_short: `A name needs at least ${NAME_MIN_CHARACTERS} characters.`,
    name_long: `That name is too long: ${NAME_MAX_CHARACTERS} characters at most.`,
    name_characters:
      "Use letters and digits, with no spaces. After the first, _ - . and ' are fine too.",
    name_scripts: "A name can't mix Latin, Cyrillic and Greek letters.",
    password_short: `A password needs at least ${PASSWORD_MIN_CHARACTERS} characters.`,
    password_long: `A password may have ${PASSWORD_MAX_CHARACTERS} characters at most.`,
    nameTaken: "That name is taken. Try another.",
    nameLookalike: "That name looks too much like one that is taken. Try another.",
    nameReserved: "That name is reserved for the realm and its staff. Try another.",
    signupClosed: "This realm takes no new players at the moment.",
    wrongLogin: "Wrong name or password.",
    wrongPassword: "That is not your password.",
    tooManySignups: (seconds: number): string =>
      `Too many accounts were made from your address. Try again ${inMinutes("en", seconds)}.`,
    tooManyFailures: (seconds: number): string =>
      `Too many attempts. Try again ${inMinutes("en", seconds)}.`,
    banned: (until: Date | null, reason: string | null): string =>
      `This account is banned${until ? ` until ${utcTime("en", until)}` : ""}.` +
      (reason ? ` Reason: ${reason}` : ""),
  },
  errors: {
    title: (status: number): string =>
      status === 404 ? "Off the map" : status < 500 ? "That didn't work" : "Rough seas",
    banned: "Banned",
    home: "Back to shore",
    causes,
  },
};

/** English gives the shape. Another language may leave messages out. */
export type SiteText = typeof en;
