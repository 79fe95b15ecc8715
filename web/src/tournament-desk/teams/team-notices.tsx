import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { sizesInWords } from '../../../../src/domain/teams/lots';
import type { ProgressDto } from '../../api/schema';
import { canDraw } from '../../tournament/games-under-way';
import type { TournamentProps } from '../../tournament/tournament-props';
import { count, listOf } from '../../ui/words';
import { staying, type Team } from './gather-teams';

interface SizesProps extends TournamentProps {
  teams: Team[];
  size?: number | null;
}

function whyThisSize(size: number, sizes: number[]): string {
  const teamsOf = (players: number): number => sizes.filter((each) => each === players).length;
  const isLevel = sizes.some((other) => other !== size && teamsOf(other) === teamsOf(size));
  if (!isLevel) return 'since that is the commonest size';
  return size === Math.min(...sizes)
    ? 'since that is the size of the smallest team'
    : 'since no size of team is more common';
}

export function SizesNotice({ tournament, teams, size }: SizesProps): ReactElement | null {
  const manned = teams.filter(({ members }) => members.length > 0);
  if (!size || manned.length === 0) return null;
  const namesWith = (fits: (players: number) => boolean): string =>
    listOf(manned.flatMap(({ name, members }) => (fits(staying(members).length) ? name : [])));
  const short = namesWith((players) => players < size);
  const over = namesWith((players) => players > size);
  const sizes = manned.map(({ members }) => members.length);
  const why = tournament.teamSize ? 'as the night is set' : whyThisSize(size, sizes);
  return (
    <>
      <p>
        {sizesInWords(sizes)}. A team counts its best {count(size, 'card')} of each game, {why}.
      </p>
      {(short || over) && (
        <div className="notice">
          {short && <p>With too few players, and so short of a card in every game: {short}.</p>}
          {over && <p>With a card to spare, of which the worst is dropped: {over}.</p>}
          <p>A secretary can set how many cards count, by editing the night under Finish.</p>
        </div>
      )}
    </>
  );
}

export function DrawNotice(
  props: TournamentProps & { progress: ProgressDto },
): ReactElement | null {
  const { tournament, progress } = props;
  if (!canDraw(tournament, progress) || !progress.games.some(({ drawn }) => drawn)) return null;
  return (
    <p className="notice">
      The teams have changed since the tables were drawn. Team-mates may now share a table, and
      anybody new has no seat. <Link href={`/tournaments/${tournament.id}/draw`}>Draw again</Link>
    </p>
  );
}
