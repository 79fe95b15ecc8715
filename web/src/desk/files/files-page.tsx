import { uniq } from 'es-toolkit';
import { useRef, useState, type ReactElement } from 'react';
import { api, ApiError, download } from '../../api/client';
import { useList } from '../../api/reading';
import type { ImportReportDto } from '../../api/schema';
import { useClub } from '../../club/club-frame';
import { RuleSetField } from '../../club/tournament-fields';
import { Check, Field, Select } from '../../ui/forms/fields';
import { Action, Form, type Values } from '../../ui/forms/form';
import { Section } from '../../ui/frame';
import { Downloads } from '../../ui/sharing/downloads';
import { count, dayInWords } from '../../ui/words';
import { EarlierImports } from './earlier-imports';
import { countsInWords, sentences } from './import-words';

const KINDS = [
  ['results', 'Results'],
  ['players', 'A roster'],
] as const;
const DATE_ORDERS = [
  ['', 'As the file shows'],
  ['dmy', 'Day first: 19/3/2026'],
  ['mdy', 'Month first: 3/19/2026'],
] as const;
const COLUMNS = {
  results:
    'Columns: Date and Player, with Game 1, Game 2 and so on; or Game and Score; or Games and Total.',
  players: 'Columns: Name, and if you like Member No, Email and Guest.',
};

export function FilesPage(): ReactElement {
  const { slug } = useClub();
  return (
    <>
      <Section title="Import">
        <Importer />
      </Section>
      <Section title="Earlier imports">
        <EarlierImports />
      </Section>
      <Section title="Export">
        <Downloads
          what="all results"
          formats={['xlsx', 'csv']}
          fetch={(format) => download('get', `/clubs/{slug}/results.${format}`, { slug })}
        />
        <Downloads
          what="the roster"
          formats={['xlsx', 'csv']}
          fetch={(format) => download('get', `/clubs/{slug}/players.${format}`, { slug })}
        />
      </Section>
    </>
  );
}

interface Trial {
  report: ImportReportDto;
  isDone: boolean;
  /** Missing where there is nothing to store. */
  store?: () => Promise<ImportReportDto>;
}

function Importer(): ReactElement {
  const { slug } = useClub();
  const { data: seasons = [] } = useList('/clubs/{slug}/seasons', { slug });
  const [kind, setKind] = useState<'results' | 'players'>('results');
  const [trial, setTrial] = useState<Trial | null>(null);
  const [faultySheets, setFaultySheets] = useState<string[]>([]);
  // A check is for the form as it stood, and is void once anything in the form changes.
  const changes = useRef(0);

  function forgetTrial(): void {
    changes.current++;
    setTrial(null);
  }

  async function check(values: Values): Promise<void> {
    const changesBefore = changes.current;
    // Read once, so that what is stored is what was checked.
    const file = new Blob([await values.file('file').arrayBuffer().catch(changedOnDisk)]);
    const query = { slug, fileName: values.file('file').name, skipSheet: values.all('skipSheet') };
    const dateOrder = (values.maybe('dateOrder') ?? undefined) as 'dmy' | 'mdy' | undefined;
    const ofResults = {
      ruleSet: values.text('ruleSet'),
      seasonId: values.maybe('seasonId') ?? undefined,
      dateOrder,
    };
    const send = (dryRun: boolean): Promise<ImportReportDto> =>
      kind === 'players'
        ? api.post('/clubs/{slug}/imports/players', { ...query, dryRun }, file)
        : api.post('/clubs/{slug}/imports/results', { ...query, ...ofResults, dryRun }, file);
    try {
      const report = await send(true);
      if (changes.current !== changesBefore) {
        throw new Error('The form was changed during the check. Check the file again.');
      }
      const isNew = Boolean(countsInWords(report.created)) || report.updatedPlayers > 0;
      setTrial({ report, isDone: false, store: isNew ? () => send(false) : undefined });
    } catch (error) {
      const named =
        error instanceof ApiError
          ? error.errors.flatMap(({ sheet, row }) => (sheet && !row ? sheet : []))
          : [];
      setFaultySheets(uniq([...query.skipSheet, ...named]));
      throw error;
    }
  }
  const { report, isDone = false, store } = trial ?? {};
  return (
    <>
      <div onChange={forgetTrial}>
        <Form isPreview mayDrop submit="Check the file" onSubmit={check}>
          <Select
            label="The file holds"
            value={kind}
            options={KINDS}
            hint={COLUMNS[kind]}
            onChange={({ target }) => setKind(target.value as typeof kind)}
          />
          <Field
            label="CSV or Excel file"
            name="file"
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            required
          />
          {kind === 'results' && (
            <div className="inline">
              <RuleSetField />
              <Select
                label="Season"
                name="seasonId"
                options={[
                  ['', 'By each date'],
                  ...seasons.map(({ id, name }) => [id, name] as const),
                ]}
              />
              <Select label="Dates" name="dateOrder" options={DATE_ORDERS} />
            </div>
          )}
          {faultySheets.map((sheet) => (
            <Check key={sheet} label={`Skip the sheet "${sheet}"`} name="skipSheet" value={sheet} />
          ))}
        </Form>
      </div>
      {report && (
        <div className="notice" role="status">
          <Report report={report} isDone={isDone} />
          {store && (
            <Action
              look="primary"
              onClick={async () => setTrial({ report: await store(), isDone: true })}
            >
              Import it
            </Action>
          )}
        </div>
      )}
    </>
  );
}

function changedOnDisk(): never {
  throw new Error('The file has changed since you chose it. Choose it again.');
}

function Report({ report, isDone }: { report: ImportReportDto; isDone: boolean }): ReactElement {
  const {
    created,
    updatedPlayers,
    alreadyStored,
    idleRows,
    ignoredColumns,
    ignoredSheets,
    similarNames,
    tournaments,
    newPlayers,
  } = report;
  const seasonless = tournaments.filter(({ season }) => !season).length;
  const made = countsInWords(created);
  const headline = sentences(
    made && `${isDone ? 'Imported' : 'This would make'} ${made}.`,
    updatedPlayers > 0 &&
      `${isDone ? 'Filled in' : 'It would fill in'} the details of ${count(updatedPlayers, 'player')}.`,
  );
  const notes = [
    ...similarNames.map(
      ({ name, closeTo }) => `Is the new name "${name}" meant to be "${closeTo}"?`,
    ),
    seasonless > 0 &&
      `No season holds ${count(seasonless, 'tournament')}, so no Shield will count them. A season that you make later can take them in.`,
    alreadyStored > 0 && `Already stored, and skipped: ${alreadyStored}.`,
    idleRows > 0 && `Rows with nothing to import: ${idleRows}.`,
    ignoredColumns.length > 0 && `Columns not read: ${ignoredColumns.join(', ')}.`,
    ignoredSheets.length > 0 && `Sheets not read: ${ignoredSheets.join(', ')}.`,
  ];
  return (
    <>
      <p>
        <strong>{headline || 'The file holds nothing new.'}</strong>
      </p>
      {!isDone && (
        <>
          <ul>{notes.map((note, index) => note && <li key={index}>{note}</li>)}</ul>
          <details>
            <summary>The names and nights</summary>
            <p>{newPlayers.join(', ')}</p>
            <p>
              {tournaments
                .map(
                  ({ name, date, cards }) =>
                    `${name}, ${dayInWords(date)}: ${count(cards, 'card')}`,
                )
                .join('; ')}
            </p>
          </details>
        </>
      )}
    </>
  );
}
