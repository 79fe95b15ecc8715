import { awardKey, awardName, contestOf, placeOf, type Award, type AwardKind } from './prize-list';

export interface PrizeFault {
  /** Under the list of prizes. */
  path: (string | number)[];
  detail: string;
}

const PLACED: AwardKind[] = ['place', 'team-place', 'category-place'];
const NAMED: AwardKind[] = ['spot', 'category-place'];

/** Each prize must say just what its kind needs, and be there once. */
export function checkAwards(awards: readonly Award[]): PrizeFault[] {
  const keys = awards.map(awardKey);
  return awards.flatMap((award, index) => {
    const own = faultsOf(award);
    if (own.length === 0 && keys.indexOf(keys[index]!) < index)
      own.push(['kind', `${awardName(award)} is in the list twice.`]);
    return own.map(([field, detail]) => ({ path: [index, field], detail }));
  });
}

/** In a prize list the order counts too: a place passes down only to those below it. */
export function checkPrizeList(awards: readonly Award[]): PrizeFault[] {
  const faults = checkAwards(awards);
  if (faults.length > 0) return faults;
  return awards.flatMap((award, index) => {
    const lower = awards
      .slice(0, index)
      .find((each) => contestOf(each) === contestOf(award) && placeOf(each) > placeOf(award));
    if (!lower) return [];
    const detail = `${awardName(award)} must come before ${awardName(lower)}.`;
    return [{ path: [index, 'place'], detail }];
  });
}

function faultsOf({ kind, place, categoryId, name, game }: Award): [keyof Award, string][] {
  const faults: [keyof Award, string][] = [];
  if (PLACED.includes(kind) !== (place !== undefined))
    faults.push(['place', 'A prize for a place, and no other, says which place.']);
  if (kind === 'team-place' && place === 1)
    faults.push(['place', 'The first of the teams has the prize for the winning team.']);
  if ((kind === 'category-place') !== (categoryId !== undefined))
    faults.push(['categoryId', "A category's prize, and no other, says which category."]);
  if (NAMED.includes(kind) && !name?.trim())
    faults.push(['name', "A spot prize, or a category's prize, needs a name."]);
  if (!NAMED.includes(kind) && kind !== 'lowest-total' && name !== undefined)
    faults.push(['name', "Only a spot prize, a category's prize or the lowest total has a name."]);
  if (kind !== 'spot' && game !== undefined)
    faults.push(['game', 'Only a spot prize can be for one game.']);
  return faults;
}
