import { cutKindOf, cutLines, type CutLine } from './cut-lines';
import type { Play } from './play';
import { rankPlayers, type PlayerStanding } from './player-standings';
import type { ContenderKind } from './stages';
import { rankTeams, type TeamStanding } from './team-standings';
import type { ThrowOff, Tie } from './throw-offs';

export interface Ranking {
  players: PlayerStanding[];
  teams: TeamStanding[];
  cutsBy: ContenderKind;
  lines: CutLine[];
  ties: Record<ContenderKind, Tie[]>;
  /** Those of the throw-offs whose tie is still there. */
  heldThrowOffs: ThrowOff[];
}

export function rankPlay(play: Play): Ranking {
  const orders = { players: rankPlayers(play), teams: rankTeams(play) };
  const { players, teams } = orders;
  const cutsBy = cutKindOf(play);
  const held = new Set([...players.heldThrowOffs, ...teams.heldThrowOffs]);
  return {
    players: players.ranked,
    teams: teams.ranked,
    cutsBy,
    lines: cutLines(play, orders[cutsBy].tables),
    ties: { players: players.ties, teams: teams.ties },
    heldThrowOffs: play.throwOffs.filter((each) => held.has(each)),
  };
}
