// What a member reads only of a night with cuts, penalties or bonuses. It is fetched then.
export { CupFate, CupFormat } from './cup-notices';
export { CupStandings } from './cup-standings';
