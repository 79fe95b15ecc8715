import { adjustmentInWords } from '../../../domain/ranking/adjustments';
import type { DrawMethod } from '../../../domain/seating/request';
import type { HelperRole, MemberRole } from '../../identity/access/roles';
import { dayInWords } from '../day-in-words';
import { CATEGORY_SENTENCES } from './category-sentences';
import { importedInWords, type ImportCounts } from './imported-in-words';
import type { Person } from './person';
import { SIGN_UP_SENTENCES } from './sign-up-sentences';
import { TEAM_SENTENCES } from './team-sentences';

const HELPERS_WORK: Record<HelperRole, string> = {
  helper: 'keep score at',
  door: 'check people in at',
  organiser: 'run',
};

// Whatever somebody typed is under `name`, `season`, `tournament` or `trophy`, which is where
// anonymising looks for it. A player is named by the change's `playerIds`, and an account as a Person.

interface Named {
  name: string;
}

export interface InTournament {
  tournamentId: string;
  /** Its name at the time. */
  tournament: string;
}

export interface AboutWin extends Named {
  /** Left out for the Shield. */
  trophy?: string;
  year: string;
}

/** `money` is an amount in words, with its currency. */
type OfMoney = InTournament & { money: string };
type AtGame = InTournament & { game: number };
type AtTable = AtGame & { table: number };
type Closing = InTournament & { missingCards: number; unplayed?: string };
/** `stage` is as it stands in a sentence, such as "the Final". */
type AtStage = InTournament & { stage: string };
type Move = { from: string; to: string };
type Editing = InTournament & { move?: Move; clearedFrom?: number };
type Link = { link: 'view' } | { link: 'table'; tableNumber: number };
type Scheduled = Named & { season: string; outcomes: [outcome: string, tournaments: number][] };
type Imported = { counts: ImportCounts; updatedPlayers: number };

const DRAW_WORDS: Record<DrawMethod, string> = {
  rotate: 'with new tables every game',
  fixed: 'with the same tables all night',
  swiss: 'by the standings',
};

function padSentence(act: string): (change: AtTable) => string {
  return ({ game, table, tournament }) => `${act} game ${game}, table ${table}, in ${tournament}.`;
}

function scheduleSentence(act: string): (change: Scheduled) => string {
  return ({ name, season, outcomes }) => {
    const tally = outcomes.map(([outcome, count]) => `${count} ${outcome}`).join(', ');
    return `${act} ${name} in ${season}. Nights: ${tally}.`;
  };
}

function winSentence(act: string): (change: AboutWin) => string {
  return ({ name, trophy, year }) => `${act}: ${name}, ${trophy ?? 'the Shield'}, ${year}.`;
}

function linkSentence(act: string): (change: Named & { wins: number }) => string {
  return ({ name, wins }) =>
    `${act} ${wins === 1 ? 'a past win' : `${wins} past wins`} of ${name}.`;
}

/** Every action that the log knows. What its sentence takes is what its change must give. */
export const SENTENCES = {
  'club.created': ({ name }: Named) => `Made the club ${name}.`,
  'club.edited': () => 'Edited the club.',
  'club.emptied': () => 'Deleted part of the club.',

  'crest.added': () => 'Gave the club a crest.',
  'crest.replaced': () => 'Replaced the crest.',
  'crest.removed': () => 'Removed the crest.',

  'invitation.created': ({ role }: { role: MemberRole }) => `Invited a ${role}.`,
  'invitation.withdrawn': () => 'Withdrew an invitation.',
  'member.joined': ({ role }: { role: MemberRole }) => `Accepted an invitation as a ${role}.`,
  'member.edited': ({ member, role }: { member: Person; role: MemberRole }) =>
    `Made ${member.name} a ${role}.`,
  'member.removed': ({ member }: { member: Person }) => `Removed ${member.name} from the club.`,

  'link.created': (made: Link | { link: 'calendar' }) => {
    if (made.link === 'table') return `Made a new link for table ${made.tableNumber}.`;
    return made.link === 'view' ? 'Made a new view link.' : 'Made a calendar address.';
  },
  'link.revoked': (ended: Link) =>
    ended.link === 'table'
      ? `Ended the link for table ${ended.tableNumber}.`
      : 'Ended the view link.',
  'link.printed': ({ tournament }: InTournament) => `Printed pads for ${tournament}.`,
  'link.given': ({ name, role, tournament }: InTournament & Named & { role: HelperRole }) =>
    `Gave ${name} a code to ${HELPERS_WORK[role]} ${tournament}.`,
  'link.withdrawn': ({ name, tournament }: InTournament & Named) =>
    `Ended the code of ${name} for ${tournament}.`,
  'link.sign-up-made': ({ tournament }: InTournament) => `Made a sign-up link for ${tournament}.`,
  'link.sign-up-ended': ({ tournament }: InTournament) =>
    `Ended the sign-up link for ${tournament}.`,

  'player.created': () => 'Added a player.',
  'player.edited': () => 'Edited a player.',
  'player.left': () => 'Marked as having left the club.',
  'player.returned': () => 'Brought back to the club.',
  'player.deleted': () => 'Deleted a player.',
  'player.merged': () => 'Merged the first of these records into the second.',
  'player.unnamed': ({ name }: Named) =>
    `Gave the name ${name} in place of one that named a player.`,
  'player.anonymised': ({ withAccount }: { withAccount: boolean }) =>
    `Anonymised a player${withAccount ? ', and deleted their account' : ''}.`,

  ...CATEGORY_SENTENCES,

  'rule-set.created': ({ name }: Named) => `Saved the rule variation ${name}.`,
  'rule-set.edited': ({ name }: Named) => `Edited the rule variation ${name}.`,
  'rule-set.deleted': ({ name }: Named) => `Deleted the rule variation ${name}.`,

  'season.created': ({ name }: Named) => `Made the season ${name}.`,
  'season.edited': ({ name }: Named) => `Edited the season ${name}.`,
  'season.deleted': ({ name }: Named) => `Deleted the season ${name}.`,
  'season.filled': ({ name, joined }: Named & { joined: number }) =>
    `Took ${joined === 1 ? 'a night' : `${joined} nights`} into ${name}.`,
  'season.scheduled': scheduleSentence('Scheduled'),
  'season.rescheduled': scheduleSentence('Changed the schedule of'),
  'season.unscheduled': scheduleSentence('Removed the schedule of'),

  'tournament.created': ({ tournament, date }: InTournament & { date: string }) =>
    `Made ${tournament}, on ${dayInWords(date)}.`,
  'tournament.edited': ({ tournament, move, clearedFrom }: Editing) =>
    move
      ? `Moved ${tournament} from ${dayInWords(move.from)} to ${dayInWords(move.to)}.`
      : `Edited ${tournament}${clearedFrom ? `, which cleared its draw from game ${clearedFrom}` : ''}.`,
  'tournament.cancelled': ({ tournament, date }: InTournament & { date: string }) =>
    `Cancelled ${tournament}, of ${dayInWords(date)}.`,
  'tournament.restored': ({ tournament, date }: InTournament & { date: string }) =>
    `Put ${tournament} back on, for ${dayInWords(date)}.`,
  'tournament.deleted': ({ tournament, date }: InTournament & { date: string }) =>
    `Deleted ${tournament}, of ${dayInWords(date)}.`,
  'tournament.closed': ({ tournament, missingCards, unplayed }: Closing) =>
    `Closed ${tournament}${unplayed ? ` without ${unplayed}` : ''}${missingCards > 0 ? `, with ${missingCards} of its cards missing` : ''}.`,
  'tournament.rescored': ({ tournament, name }: InTournament & Named) =>
    `Rescored ${tournament} under ${name}.`,
  'tournament.reopened': ({ tournament }: InTournament) => `Reopened ${tournament}.`,

  ...SIGN_UP_SENTENCES,

  // Nothing writes `self` any more, but stored logs hold it.
  'entry.created': ({
    tournament,
    who,
  }: InTournament & { who: 'players' | 'newcomer' | 'guest' | 'self' }) => {
    if (who === 'guest') return `Checked in a guest who was signed up for ${tournament}.`;
    if (who === 'newcomer') return `Added a player, and entered them in ${tournament}.`;
    return `Entered ${who === 'self' ? 'themselves' : 'players'} in ${tournament}.`;
  },
  'entry.edited': ({ tournament }: InTournament) => `Edited an entry in ${tournament}.`,
  'entry.deleted': ({ tournament, who }: InTournament & { who: 'player' | 'self' }) =>
    who === 'self'
      ? `Took themselves out of ${tournament}.`
      : `Removed an entry from ${tournament}.`,
  'entry.moved': ({ tournament }: InTournament) =>
    `Moved an entry in ${tournament} from the first of these to the second.`,

  ...TEAM_SENTENCES,

  'seating.drawn': (draw: InTournament & { fromGame: number; method: DrawMethod; seed: number }) =>
    `Drew ${draw.tournament} from game ${draw.fromGame}, ${DRAW_WORDS[draw.method]} (seed ${draw.seed}).`,
  'seating.cleared': ({ tournament }: InTournament) => `Cleared the draw of ${tournament}.`,
  'seating.undone': ({ tournament, fromGame }: InTournament & { fromGame: number }) =>
    `Undid the draw of ${tournament} from game ${fromGame}.`,
  'seating.edited': ({ tournament, game }: AtGame) =>
    `Seated game ${game} of ${tournament} by hand.`,
  'seating.moved-up': ({ tournament, stage, comingIn }: AtStage & { comingIn: number }) =>
    comingIn > 0
      ? `Moved the first${comingIn > 1 ? ` ${comingIn}` : ''} of these up to ${stage} of ${tournament}.`
      : `Took players out of ${stage} of ${tournament}.`,
  'seating.kept': ({ tournament, stage }: AtStage) =>
    `Kept players who no longer qualify in ${stage} of ${tournament}.`,
  'seating.called': (call: InTournament & { called: number | null; before: number | null }) =>
    call.called
      ? `Called game ${call.called} of ${call.tournament}.`
      : `Took back the call of game ${call.before} of ${call.tournament}.`,

  'pad.submitted': padSentence('Submitted the pad of'),
  'pad.corrected': padSentence('Corrected the pad of'),
  'pad.voided': padSentence('Voided the pad of'),
  'pad.moved': padSentence('Moved a pad to'),
  'pad.confirmed': padSentence('Confirmed the pad of'),
  'pad.started': padSentence('Started the pad of'),
  'pad.played': padSentence('Wrote a turn at'),
  'pad.undone': padSentence('Undid a step at'),
  'pad.retired': padSentence('Retired a player at'),
  'pad.joined': padSentence('Took in a latecomer at'),
  'card.corrected': ({ game, tournament }: AtGame) =>
    `Corrected an imported card of game ${game}, in ${tournament}.`,

  'prize-list.set': () => "Set the club's prize list.",
  'prize-list.night-set': ({ tournament }: InTournament) => `Set the prize list of ${tournament}.`,
  'prize.set': ({ name, tournament }: InTournament & Named) =>
    `Set the prize "${name}" in ${tournament}.`,
  'prize.deleted': ({ name, tournament }: InTournament & Named) =>
    `Removed the prize "${name}" from ${tournament}.`,
  'adjustment.given': ({ amount, tournament }: InTournament & { amount: number }) =>
    `Gave a ${adjustmentInWords(amount)} in ${tournament}.`,
  'adjustment.taken-back': ({ amount, tournament }: InTournament & { amount: number }) =>
    `Took back a ${adjustmentInWords(amount)} in ${tournament}.`,
  'throw-off.recorded': ({ tournament }: InTournament) => `Recorded a throw-off in ${tournament}.`,
  'throw-off.deleted': ({ tournament }: InTournament) => `Removed a throw-off in ${tournament}.`,

  'cash.terms-set': () => "Set the club's fees and prizes.",
  'cash.turned-off': () => 'Turned the cash sheet off for the nights that have none yet.',
  'cash.night-terms-set': ({ tournament }: InTournament) =>
    `Set the fees and prizes of ${tournament}.`,
  'cash.sheet-deleted': ({ tournament }: InTournament) =>
    `Deleted the cash sheet of ${tournament}.`,
  'cash.paid': ({ tournament, money }: OfMoney) => `Recorded a fee of ${money} at ${tournament}.`,
  'cash.unpaid': ({ tournament, money }: OfMoney) =>
    `Took back a fee of ${money} at ${tournament}.`,
  'cash.handed-over': ({ tournament }: InTournament) =>
    `Recorded the prize money that was handed over at ${tournament}.`,
  'cash.winners-named': ({ name, tournament }: InTournament & Named) =>
    `Said who won the money for ${name} at ${tournament}.`,
  'cash.nobody-won': ({ name, tournament }: InTournament & Named) =>
    `Said that nobody won the money for ${name} at ${tournament}.`,
  'cash.held-again': ({ name, tournament }: InTournament & Named) =>
    `Held the money for ${name} again at ${tournament}.`,
  'cash.pot-set': ({ tournament, money }: OfMoney) =>
    `Worked out the pot of ${tournament} from fees of ${money}.`,
  'cash.counted': ({ tournament, money }: OfMoney) =>
    `Counted ${money} in the tin at ${tournament}.`,
  'cash.uncounted': ({ tournament }: InTournament) =>
    `Took back the count of the tin at ${tournament}.`,

  'past-winner.created': winSentence('Added a past winner'),
  'past-winner.edited': winSentence('Edited a past winner'),
  'past-winner.deleted': winSentence('Deleted a past winner'),
  'past-winner.linked': linkSentence('Linked'),
  'past-winner.unlinked': linkSentence('Unlinked'),

  'import.stored': ({ counts, updatedPlayers }: Imported) =>
    `Imported ${importedInWords(counts, updatedPlayers)}.`,
  'import.undone': ({ counts, updatedPlayers }: Imported) =>
    `Undid an import of ${importedInWords(counts, updatedPlayers)}.`,

  /** `upTo` is how far the log had come when the site was made. */
  'site.published': (() => "Published the club's site.") as (site: {
    madeAt: string;
    upTo: number;
  }) => string,
} satisfies Record<`${string}.${string}`, (parameters: never) => string>;
