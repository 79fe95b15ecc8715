import type { ClubAccess } from '../access/club-access';
import { may } from '../access/roles';
import type { NameOf } from '../clubs/player-names';
import { toScoredFigures } from '../rule-sets/scored-figures';
import type { Tournament } from '../tournaments/tournament.entity';
import { etagOf, type Pad } from './pad';
import { figuresOf } from './pad-store';
import type { PadDto } from './pads.dto';
import { sitterOf, type TableView } from './table-view';

export function toPadDto(
  access: ClubAccess,
  tournament: Tournament,
  pad: Pad,
  nameOf: NameOf,
): PadDto {
  const cards = figuresOf(tournament.rules, pad).map((figures, seat) => {
    const card = pad.cards[seat]!;
    return {
      playerId: card.playerId,
      name: nameOf(card.playerId),
      ...toScoredFigures(card, figures),
    };
  });
  return {
    game: pad.game,
    table: pad.table,
    revision: pad.revision,
    etag: etagOf(pad),
    state: pad.state === 'playing' ? 'playing' : 'finished',
    counts: pad.state === 'finished' && pad.game <= tournament.games,
    scorer: may(access.role, 'read-inside') ? pad.scorer : null,
    cards,
    next: null,
  };
}

export function padAt(access: ClubAccess, view: TableView, pad: Pad): PadDto {
  return toPadDto(access, view.tournament, pad, (playerId) => sitterOf(view, playerId)!.name);
}
