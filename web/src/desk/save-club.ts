import { deburr, kebabCase } from 'es-toolkit';
import { api, ApiError } from '../api/client';
import { hasStatus } from '../api/read';
import { listQuery } from '../api/reading';
import type { ClubDto, NewClubDto, NewSeasonDto } from '../api/schema';
import { SeasonSaver } from './seasons/save-season';

type Club = Pick<NewClubDto, 'name' | 'timeZone'>;

/** Makes a form's club and its first season once, however often a step fails or its answer is lost. */
export class ClubSaver {
  /** The clubs that there were before the first try. */
  private earlierIds: Set<string> | undefined;
  private readonly sentSlugs = new Set<string>();
  private season = new SeasonSaver();

  /** Gives its slug. A later try corrects the club that an earlier one made. */
  async save(club: Club, season: NewSeasonDto): Promise<string> {
    const slug = await this.saveClub(club, await this.findMade());
    try {
      await this.season.save(slug, season);
    } catch (error) {
      // A form that is refused leaves no club behind.
      if (hasStatus(error, 422)) {
        this.season = new SeasonSaver();
        await api.delete('/clubs/{slug}', { slug });
      }
      throw error;
    }
    return slug;
  }

  private async findMade(): Promise<ClubDto | undefined> {
    const clubs = await listQuery('/clubs', {}).queryFn();
    const earlierIds = (this.earlierIds ??= new Set(clubs.map(({ id }) => id)));
    return clubs.find(({ id, slug }) => !earlierIds.has(id) && this.sentSlugs.has(slug));
  }

  /** The slug comes from the name, with a number if that is taken. */
  private async saveClub(club: Club, made: ClubDto | undefined): Promise<string> {
    const words = deburr(club.name).replace(/[^A-Za-z0-9]+/g, ' ');
    const base = kebabCase(words.slice(0, 40)) || 'club';
    for (let attempt = 1; ; attempt++) {
      const slug = attempt === 1 ? base : `${base}-${attempt}`;
      this.sentSlugs.add(slug);
      try {
        if (made) await api.patch('/clubs/{slug}', { slug: made.slug }, { ...club, slug });
        else await api.post('/clubs', {}, { ...club, slug });
        return slug;
      } catch (error) {
        if (!(error instanceof ApiError && error.code === 'slug-taken')) throw error;
        this.sentSlugs.delete(slug);
      }
    }
  }
}
