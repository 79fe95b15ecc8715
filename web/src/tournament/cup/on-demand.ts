import { lazyPage } from '../../ui/lazy-page';

const views = (): Promise<typeof import('./cup-views')> => import('./cup-views');

export const CupFate = lazyPage(async () => (await views()).CupFate);
export const CupFormat = lazyPage(async () => (await views()).CupFormat);
export const CupStandings = lazyPage(async () => (await views()).CupStandings);
