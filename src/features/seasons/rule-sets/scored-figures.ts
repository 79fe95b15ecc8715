import type { Card } from '../../../domain/rules/card';
import type { Figures } from '../../../domain/rules/scores/score-pad';
import type { ScoredFiguresDto } from './cards.dto';

/** A card as it is sent, with what the rules make of it. */
export function toScoredFigures(card: Card, figures: Figures): ScoredFiguresDto {
  if (card.kind === 'absent') return { absent: true, ...figures };
  if (card.kind === 'total') return { total: card.total, ...figures };
  return {
    boxes: card.boxes,
    ...(Object.keys(card.jackpots).length > 0 && { jackpots: card.jackpots }),
    ...(card.guess !== null && { guess: card.guess }),
    ...(card.kind === 'retired' && { retired: true }),
    ...figures,
  };
}
