import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { ErrorNotice, Loading } from './states';

const NOT_LOADED =
  'This page could not be loaded. The connection may have dropped, or Balut Club may have been updated.';

/** A page whose code is fetched when it is first shown. */
export function lazyPage<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactElement {
  let Page: ComponentType<Props> | undefined;
  return function LazyPage(props) {
    const [outcome, setOutcome] = useState<'loaded' | 'failed'>();
    useEffect(() => {
      load().then(
        (loaded) => {
          Page = loaded;
          setOutcome('loaded');
        },
        () => setOutcome('failed'),
      );
    }, []);
    if (Page) return <Page {...props} />;
    if (outcome !== 'failed') return <Loading />;
    // A browser remembers a failed import, and a new release has other files: only a reload mends both.
    return (
      <div className="not-loaded">
        <ErrorNotice error={new Error(NOT_LOADED)}>
          <button onClick={() => location.reload()}>Load it again</button>
        </ErrorNotice>
      </div>
    );
  };
}
