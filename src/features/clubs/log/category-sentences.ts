import { dayInWords } from '../day-in-words';

interface Named {
  name: string;
}

type Backdated = Named & { inCategory: boolean; since: string; until: string };

function periodOf({ since, until }: Backdated): string {
  return `the nights from ${dayInWords(since)} to ${dayInWords(until)}`;
}

export const CATEGORY_SENTENCES = {
  'category.created': ({ name }: Named) => `Made the category ${name}.`,
  'category.renamed': ({ name }: Named) => `Renamed a category to ${name}.`,
  'category.removed': ({ name }: Named) => `Removed the category ${name}.`,
  'category.restored': ({ name }: Named) => `Brought back the category ${name}.`,
  'category.joined': ({ name }: Named) => `Put players in ${name}.`,
  'category.left': ({ name }: Named) => `Took players out of ${name}.`,
  'category.backdated': (done: Backdated) =>
    `Counted players ${done.inCategory ? 'in' : 'out of'} ${done.name} for ${periodOf(done)}.`,
  'category.backdating-undone': (done: Backdated) =>
    `Took back a change of ${done.name} for ${periodOf(done)}.`,
};
