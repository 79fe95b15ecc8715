import type { ContenderKind } from '../../../domain/ranking/stages';

/** The first cut whose next stage has not begun. Its lists hold players' ids or teams' names. */
export class CutProgressDto {
  afterGame!: number;
  /** What to ask the draw for. */
  fromGame!: number;
  /** The stage that it leads to. Qualifying is stage 0. */
  stage!: number;
  by!: ContenderKind;
  /**
   * `waiting` for cards or a throw-off, `ready` to be drawn, `drawn`, or `outdated` where the
   * standings have since changed who should be in.
   */
  state!: 'waiting' | 'ready' | 'drawn' | 'outdated';
  /** Why it is waiting or outdated, in sentences. */
  reason!: string | null;
  /** Of the games before the cut. */
  missingCards!: number;
  /** Those who must throw off. Empty while a card is missing. */
  tied!: string[];
  /** Those who should have a seat and have none, the best first. */
  comingIn!: string[];
  /** Those who have a seat and no longer qualify. */
  goingOut!: string[];
}
