import * as is from '../../platform/http/fields';

// Low enough that a club's sums stay exact as JavaScript's numbers.

/** A fee or a fixed prize, in minor units. */
export const anAmount = is.whole(0, 1_000_000_000);

/** What many of those come to. */
export const aSum = is.whole(0, 1_000_000_000_000);
