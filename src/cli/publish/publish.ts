import { join, resolve } from 'node:path';
import { Club } from '../../features/clubs/club.entity';
import { PublishingService } from '../../features/files/publishing/publishing.service';
import { SiteMaker } from '../../features/files/publishing/site-maker';
import { StartError } from '../../platform/config/start-error';
import { Database } from '../../platform/database/database';
import { withServices } from '../offline';
import { SiteFolder } from './site-folder';

export async function publish(path: string, options: { club?: string }): Promise<void> {
  await withServices(async (app) => {
    const clubs = await app.get(Database).db.find(Club, { order: { slug: 'ASC' } });
    const club = chooseClub(clubs, options.club);
    const folder = await SiteFolder.open(resolve(path), club.id);
    console.error(`Reading ${club.name}...`);
    const site = await app.get(SiteMaker).make(club.id);
    await folder.write(site.files);
    await app
      .get(PublishingService)
      .record({ club: { ...club, callersRole: null }, role: 'administrator', caller: null }, site);
    console.log(`Wrote ${site.files.length} files. Open ${join(folder.path, 'index.html')}`);
    console.log('Once they are on a website, whoever has its address can read them.');
  });
}

function chooseClub(clubs: Club[], slug: string | undefined): Club {
  if (clubs.length === 0) throw new StartError('There is no club to publish yet.');
  const fitting = slug === undefined ? clubs : clubs.filter((club) => club.slug === slug);
  if (fitting.length === 1) return fitting[0]!;
  const why = fitting.length
    ? 'There are several clubs.'
    : `There is no club with the slug ${slug}.`;
  throw new StartError(
    `${why} Name one with --club: ${clubs.map((club) => club.slug).join(', ')}.`,
  );
}
