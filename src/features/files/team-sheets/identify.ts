import { uniq } from 'es-toolkit';
import { memberNoKey } from '../../players/name-keys';
import { isMarkedGuest } from '../../players/name-marks';
import type { Player } from '../../players/player.entity';
import type { Entrant } from '../../tournaments/entries/entries.queries';
import { isSameClub } from '../same-club';
import { isSameName } from './club-names';
import type { SheetLine } from './layout/read-team-sheet';

/** A line of the sheet, with those on the roster whom it could mean. */
export interface Candidates {
  line: SheetLine;
  /** By its Club, or without one by its team-mates. One among guests may be a visitor or their host. */
  side: 'ours' | 'visiting' | 'among-guests' | 'unknown';
  /** They have the name, or have had it. */
  holders: Player[];
  /** Guests who were given the name with their club, since another had it. */
  tagged: Player[];
  /** Their names are close to it. */
  alike: Player[];
  /** The one member whose name it shortens, as "Mei" does "Mei Chan". */
  shortened: Player | null;
}

export interface Knowledge {
  entrants: Map<string, Entrant>;
  clubsPlayedFor: Map<string, string[]>;
  /** Those whom other lines have been found to mean. */
  taken: Set<Player>;
}

export interface Identity {
  who: Player | 'new-guest' | 'to-choose';
  doubt?: string;
}

/** Entered already for this club, or in this team. */
export function isEnteredAs(line: SheetLine, entrant: Entrant | undefined): boolean {
  return isSameClub(entrant?.club, line.club) || isSameName(entrant?.team, line.team);
}

/** The player, where the line leaves no doubt of it. */
export function surePlayer(candidates: Candidates, known: Knowledge): Player | null {
  const { line, side } = candidates;
  const [holders, tagged] = [candidates.holders, candidates.tagged].map((players) =>
    players.filter((player) => !known.taken.has(player)),
  ) as [Player[], Player[]];
  const all = [...tagged, ...holders];
  const clubsOf = ({ id }: Player): string[] => known.clubsPlayedFor.get(id) ?? [];
  const hasPlayedFor = (player: Player): boolean =>
    clubsOf(player).some((club) => isSameClub(club, line.club));
  const isMemberMeant = side !== 'visiting' && !isMarkedGuest(line.name);
  const members = isMemberMeant ? holders.filter(({ guest }) => !guest) : [];
  const hasNumber = ({ memberNo }: Player): boolean =>
    memberNo !== null && memberNoKey(memberNo) === memberNoKey(line.memberNo ?? '');
  const isFree = (player: Player): boolean =>
    player.guest && (!line.club || clubsOf(player).length === 0);
  function isEntered({ id, guest }: Player): boolean {
    const entrant = known.entrants.get(id);
    // Another club's "A" team is not ours.
    return guest || !line.club ? isEnteredAs(line, entrant) : isSameClub(entrant?.club, line.club);
  }

  const certain = [members.filter(hasNumber), all.filter(isEntered)];
  const likely = [
    side === 'ours' ? members : [],
    all.filter(hasPlayedFor),
    members,
    tagged,
    holders.filter(isFree),
  ];
  const isInDoubt = side === 'among-guests' && members.length > 0;
  const fits = isInDoubt ? certain : [...certain, ...likely];
  const best = fits.find((players) => players.length > 0) ?? [];
  return best.length === 1 ? best[0]! : null;
}

/** For a line that has no sure player, once all the others have taken theirs. */
export function doubtfulIdentity(candidates: Candidates, known: Knowledge): Identity {
  const { line, side, shortened } = candidates;
  const free = (players: Player[]): Player[] =>
    uniq(players).filter((player) => !known.taken.has(player));
  const holders = free([...candidates.tagged, ...candidates.holders]);
  const ask = (doubt: string): Identity => ({ who: 'to-choose', doubt });
  const [holder] = holders;
  if (holders.length > 1) return ask(`${holders.length} players are called ${line.name}.`);
  if (holder && !holder.guest) {
    const plays = line.club ? `plays for ${line.club}` : 'may be a visitor';
    return ask(`${holder.name} is a member here, but this ${line.name} ${plays}.`);
  }
  if (holder) {
    const clubs = known.clubsPlayedFor.get(holder.id)!.join(' and ');
    return ask(`The guest ${holder.name} has played for ${clubs}, and not for ${line.club}.`);
  }
  if (candidates.holders.length > 0) {
    return { who: 'new-guest', doubt: `Another ${line.name} is on the sheet.` };
  }

  if (shortened && side === 'ours' && !known.taken.has(shortened)) {
    return { who: shortened, doubt: `"${line.name}" is taken for ${shortened.name}.` };
  }
  const alike = free(candidates.alike);
  if (!alike[0]) return { who: 'new-guest' };
  const likely = alike.find((player) => {
    const isMember = !player.guest && !player.left;
    return (isMember && side !== 'visiting') || isEnteredAs(line, known.entrants.get(player.id));
  });
  const doubt = `"${line.name}" is not on the roster, and is close to ${(likely ?? alike[0]).name}.`;
  return { who: likely ? 'to-choose' : 'new-guest', doubt };
}
