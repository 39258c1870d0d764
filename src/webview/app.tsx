import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { exploration, failure, overview, run, status, tryAgain } from './answers';
import { canGo, go, isFollowing, query, search, showsTraining } from './choices';
import { IconButton, Note } from './controls';
import { Home } from './details/home';
import { WordView } from './details/word-view';
import { MapPane } from './map/map-pane';
import { SearchBox } from './search-box';
import { TrainingView } from './training/training-view';
import { Welcome } from './training/welcome';

export function App(): JSX.Element {
  if (status.value && status.value.kind !== 'ready') return <Welcome />;
  if (!overview.value) return <Failure />;
  return (
    <>
      <Toolbar />
      <MapPane />
      <Details />
    </>
  );
}

function Toolbar(): JSX.Element {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.hasFocus()) bar.current?.querySelector('input')?.focus();
  }, []);
  return (
    <div class="toolbar" ref={bar}>
      <IconButton icon="arrow-left" label={l10n.t('Back')} isDisabled={!canGo(-1)} onClick={() => go(-1)} />
      <IconButton icon="arrow-right" label={l10n.t('Forward')} isDisabled={!canGo(1)} onClick={() => go(1)} />
      <SearchBox
        icon="search"
        label={l10n.t('Search: a word, a − b + c, or a _ gap')}
        value={query.value}
        onSubmit={search}
      />
      <IconButton icon="home" label={l10n.t('Overview')} onClick={() => search('')} />
      <IconButton
        icon="inspect"
        label={l10n.t('Follow the Cursor')}
        isPressed={isFollowing.value}
        onClick={() => (isFollowing.value = !isFollowing.value)}
      />
      <IconButton
        icon={run.value ? 'loading codicon-modifier-spin' : 'graph-line'}
        label={l10n.t('Training')}
        isPressed={showsTraining.value}
        onClick={() => (showsTraining.value = !showsTraining.value)}
      />
    </div>
  );
}

function Details(): JSX.Element {
  const pane = useRef<HTMLDivElement>(null);
  const found = exploration.value;
  useLayoutEffect(() => {
    pane.current?.scrollTo(0, 0);
    // The word that was pressed has gone with its list. The keyboard carries on from the new one.
    if (document.hasFocus() && document.activeElement === document.body) pane.current?.focus();
  }, [found?.query, showsTraining.value]);
  return (
    <div class="details" ref={pane} tabIndex={-1}>
      <Failure />
      <div class="unseen" role="status">
        {found && (found.reason ?? l10n.t('{0} results for {1}', found.results.length, found.query))}
      </div>
      {showsTraining.value ? (
        <TrainingView />
      ) : found ? (
        <WordView key={found.query} found={found} />
      ) : (
        !query.value && <Home />
      )}
    </div>
  );
}

function Failure(): JSX.Element {
  return (
    <div role="alert">
      {failure.value && (
        <Note icon="error">
          {failure.value}{' '}
          <button type="button" class="link" onClick={tryAgain}>
            {l10n.t('Try again')}
          </button>
        </Note>
      )}
    </div>
  );
}
