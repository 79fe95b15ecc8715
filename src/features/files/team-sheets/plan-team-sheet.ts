import { uniq } from 'es-toolkit';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { forEachInSlices } from '../../../platform/threads/in-slices';
import { nameKey } from '../../players/name-keys';
import { withoutMarks } from '../../players/name-marks';
import type { Player } from '../../players/player.entity';
import { newPlayer } from '../../players/players.service';
import { loadEntrants } from '../../tournaments/entries/entrants';
import type { Entrant } from '../../tournaments/entries/entries.queries';
import { RosterIndex } from '../import/plan/names/roster-index';
import { withClubsTeamsApart, withOneSpelling } from './club-names';
import { findCandidates, taggedName } from './find-candidates';
import { doubtfulIdentity, isEnteredAs, surePlayer } from './identify';
import type { Candidates, Identity, Knowledge } from './identify';
import type { SheetLine } from './layout/read-team-sheet';
import { refuseOnePlayerTwice, refuseRepeats } from './repeated-names';
import type { SheetNameChoiceDto } from './team-sheets.dto';
import { selectClubsPlayedFor } from './team-sheets.queries';

export interface PlannedLine {
  line: SheetLine;
  /** Null until it is chosen. */
  player: Player | null;
  isNew: boolean;
  doubt: string | null;
  candidates: Player[];
}

export interface TeamSheetPlan {
  lines: PlannedLine[];
  entrants: Entrant[];
  ourClub: string | null;
}

export interface Planning {
  club: { id: string; name: string };
  tournamentId: string;
  ourClub?: string;
  choices: SheetNameChoiceDto[];
}

/** Says who each line of a sheet is. It stores nothing. */
export async function planTeamSheet(
  db: Db,
  written: SheetLine[],
  { club, tournamentId, choices, ourClub: given }: Planning,
): Promise<TeamSheetPlan> {
  refuseRepeats(written);
  const entrants = await loadEntrants(db, tournamentId);
  const byId = new Map(entrants.map((entrant) => [entrant.playerId, entrant]));
  const roster = await RosterIndex.load(db, club.id);
  const lines = withClubsTeamsApart(withOneSpelling(written), entrants, club.name);
  const { all, ourClub } = await findCandidates(lines, roster, byId, {
    clubName: club.name,
    given,
  });
  const playerIds = uniq(all.flatMap(({ holders, tagged }) => [...holders, ...tagged])).map(
    ({ id }) => id,
  );
  const playedFor = await selectClubsPlayedFor(db, { playerIds });
  const known: Knowledge = {
    entrants: byId,
    clubsPlayedFor: new Map(playedFor.map(({ playerId, clubs }) => [playerId, clubs])),
    taken: new Set(),
  };

  const identities = new Map<Candidates, Identity>();
  async function settle(
    some: Candidates[],
    by: (each: Candidates) => Identity | null,
  ): Promise<void> {
    await forEachInSlices(some, (each) => {
      const identity = identities.has(each) ? null : by(each);
      if (identity) identities.set(each, identity);
      if (typeof identity?.who === 'object') known.taken.add(identity.who);
    });
  }
  const sure = (each: Candidates): Identity | null => {
    const who = surePlayer(each, known);
    return who && { who };
  };
  const chosen = choiceFinder(choices);
  await settle(all, (each) => asChosen(each, chosen(each.line), roster, known));
  // So that a member is ours, and not a visitor's of the same name.
  await settle(
    all.filter(({ side }) => side === 'ours'),
    sure,
  );
  await settle(all, sure);
  await settle(all, (each) => doubtfulIdentity(each, known));

  const planned = all.map((each): PlannedLine => {
    const { who, doubt = null } = identities.get(each)!;
    const isOpen = doubt !== null || chosen(each.line) !== undefined;
    const others = uniq([...each.tagged, ...each.holders, ...each.alike]);
    const candidates = isOpen ? others.filter((one) => one === who || !known.taken.has(one)) : [];
    const guest = who === 'new-guest' ? newGuest(club.id, each.line, roster) : null;
    const player = typeof who === 'object' ? who : guest;
    return { line: each.line, player, isNew: guest !== null, doubt, candidates };
  });
  refuseOnePlayerTwice(planned);
  return { lines: planned, entrants, ourClub };
}

function choiceFinder(
  choices: SheetNameChoiceDto[],
): (line: SheetLine) => SheetNameChoiceDto | undefined {
  const keyOf = (name: string, club?: string | null): string =>
    `${nameKey(name)}\n${nameKey(club ?? '')}`;
  const byKey = new Map(choices.map((choice) => [keyOf(choice.name, choice.club), choice]));
  return ({ name, club }) => byKey.get(keyOf(name, club)) ?? byKey.get(keyOf(name));
}

function asChosen(
  { line, holders, tagged }: Candidates,
  choice: SheetNameChoiceDto | undefined,
  roster: RosterIndex,
  known: Knowledge,
): Identity | null {
  if (!choice) return null;
  if (choice.playerId) {
    const who = roster.withId(choice.playerId);
    if (who) return { who };
    throw Problem.invalidField(
      'choices',
      `The player chosen for ${line.name} is not on the roster.`,
    );
  }
  // The same choices can be sent again, after the guest has been made.
  const made = [...tagged, ...holders].find((player) => {
    const entrant = known.entrants.get(player.id);
    const isAsListed = entrant && (isEnteredAs(line, entrant) || !(line.team ?? line.club));
    return player.guest && isAsListed && !known.taken.has(player);
  });
  return { who: made ?? 'new-guest' };
}

function newGuest(clubId: string, line: SheetLine, roster: RosterIndex): Player {
  const isTaken = (name: string): boolean => {
    const { present, former } = roster.holdersOf(name);
    return present.length + former.length > 0;
  };
  let name = withoutMarks(line.name);
  for (let count = 1; isTaken(name); count++) {
    name = count === 1 ? taggedName(line) : `${taggedName(line)} ${count}`;
  }
  const guest = newPlayer(clubId, { name, guest: true });
  roster.add(guest);
  return guest;
}
