import { hasBoxes, type PlayerCard } from '../../../src/domain/rules/card';
import { byRow } from '../../../src/domain/rules/rows';
import type { CardDto, WrittenCardDto } from '../api/schema';
import type { NameOf } from '../ui/words';

/** From the API's form to that of the rules code. */
export function toCard({
  playerId,
  absent,
  retired,
  boxes,
  jackpots = {},
  guess,
  total,
  points,
}: CardDto): PlayerCard {
  if (absent) return { playerId, kind: 'absent' };
  if (total !== undefined) return { playerId, kind: 'total', total, points };
  const rows = boxes ?? byRow((): number[] => []);
  return {
    playerId,
    kind: retired ? 'retired' : 'boxes',
    boxes: rows,
    jackpots,
    guess: guess ?? null,
  };
}

export function toWritten(card: PlayerCard): WrittenCardDto {
  const { playerId } = card;
  if (card.kind === 'total')
    return { playerId, total: card.total, points: card.points ?? undefined };
  if (!hasBoxes(card)) return { playerId, absent: true };
  const { boxes, jackpots, guess } = card;
  return {
    playerId,
    boxes,
    jackpots,
    guess: guess ?? undefined,
    retired: card.kind === 'retired' || undefined,
  };
}

/** Such as "Ann 120", or "Bo absent". */
export function describeCard(
  { playerId, absent, retired, score }: CardDto,
  nameOf: NameOf,
): string {
  if (absent || retired) return `${nameOf(playerId)} ${absent ? 'absent' : 'retired'}`;
  return `${nameOf(playerId)} ${score}`;
}
