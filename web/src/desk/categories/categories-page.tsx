import { partition } from 'es-toolkit';
import { useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import { useList } from '../../api/reading';
import type { CategoryDto, PlayerDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { Opener } from '../../ui/dialog';
import { AddForm } from '../../ui/forms/add-form';
import { Field } from '../../ui/forms/fields';
import { Action, FormOpener } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Empty, Loaded } from '../../ui/states';
import { count } from '../../ui/words';
import { ChoosePlayersOpener, PlacedNotice, type Placing } from './choose-players';
import { PastNights } from './past-nights';
import './categories.css';

const CATEGORY = '/clubs/{slug}/categories/{categoryId}';
const MOST_NAMED = 30;

export function CategoriesPage(): ReactElement {
  const { slug, categories } = useClub();
  const roster = useList('/clubs/{slug}/players', { slug });
  const [removed, inUse] = partition(categories, (category) => category.removed);
  return (
    <>
      <AddForm
        submit="Add category"
        onSubmit={(values) =>
          api.post('/clubs/{slug}/categories', { slug }, { name: values.text('name') })
        }
      >
        <Field label="Name" name="name" required maxLength={40} />
      </AddForm>
      {inUse.length === 0 && (
        <Empty>
          A category, such as Ladies or Novices, has its own standings and Shield, and can have
          prizes. A player can be in several.
        </Empty>
      )}
      {inUse.map((category) => (
        <Loaded key={category.id} from={roster}>
          {(players) => <CategoryCard category={category} players={players} />}
        </Loaded>
      ))}
      {removed.length > 0 && (
        <Section title="Removed">
          {removed.map(({ id: categoryId, name }) => (
            <p key={categoryId}>
              {name}{' '}
              <Action
                look="quiet"
                label={`Bring back ${name}`}
                onClick={() => api.patch(CATEGORY, { slug, categoryId }, { removed: false })}
              >
                Bring back
              </Action>
            </p>
          ))}
        </Section>
      )}
    </>
  );
}

function CategoryCard(props: { category: CategoryDto; players: PlayerDto[] }): ReactElement {
  const { category, players } = props;
  const key = { slug: useClub().slug, categoryId: category.id };
  const [placed, setPlaced] = useState<Placing | null>(null);
  const own = players.filter(({ categoryIds }) => categoryIds?.includes(category.id));
  const names = own.slice(0, MOST_NAMED).map(({ name }) => name);
  const more = own.length > MOST_NAMED ? ', and more' : '';
  return (
    <section className="card category-card">
      <h2>{category.name}</h2>
      <p>
        {own.length > 0
          ? `${count(own.length, 'player')}: ${names.join(', ')}${more}.`
          : 'Nobody is in it.'}
      </p>
      {placed && (
        <PlacedNotice placed={placed} players={players} onUndone={() => setPlaced(null)} />
      )}
      <div className="actions">
        <ChoosePlayersOpener label="Choose players" {...props} onDone={setPlaced} />
        <Opener label="Past nights" title={`Past nights: ${category.name}`} look="quiet">
          {() => <PastNights {...props} />}
        </Opener>
        <FormOpener
          label="Rename"
          title={`Rename ${category.name}`}
          look="quiet"
          onSubmit={(values) => api.patch(CATEGORY, key, { name: values.text('name') })}
        >
          <Field
            label="Name"
            name="name"
            defaultValue={category.name}
            required
            maxLength={40}
            hint="Past nights take the new name too, but their prizes keep the old one."
            autoFocus
          />
        </FormOpener>
        <FormOpener
          label="Remove"
          title={`Remove ${category.name}`}
          look="danger"
          onSubmit={() => api.patch(CATEGORY, key, { removed: true })}
        >
          <p>
            It goes from the roster and from open nights, where nobody then wins its prizes. Past
            nights and Shields keep it. You can bring it back, with its players.
          </p>
        </FormOpener>
      </div>
    </section>
  );
}
